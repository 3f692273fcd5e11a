#include "core/audio/decoder.h"
#include "core/support/error.h"

#include <QFile>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswresample/swresample.h>
}

#include <vector>

namespace chordline {
namespace {

template <typename Object, void (*Free)(Object**)>
struct Release {
    void operator()(Object* object) const { Free(&object); }
};
template <typename Object, void (*Free)(Object**)>
using Owned = std::unique_ptr<Object, Release<Object, Free>>;

// Only formats that hold their own sound: a playlist could point at other files or at the network.
constexpr const char* selfContainedFormats =
    "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dts,eac3,flac,flv,matroska,mov,mp3,mpc,mpc8,mpeg,mpegts,ogg,tta,w64,wav,wv";

class FfmpegDecoder : public Decoder {
public:
    explicit FfmpegDecoder(const QString& path) {
        av_log_set_level(AV_LOG_QUIET);
        openContainer(path);
        openCodec(path);
        // The first frame gives the true format; headers can be wrong about it.
        if (!receiveFrame())
            throw Error(path, Text::tr("it contains no sound that can be decoded"));
        m_format = {m_frame->sample_rate, m_frame->ch_layout.nb_channels,
                    std::max(0.0, double(m_container->duration) / AV_TIME_BASE)};
        av_channel_layout_default(&m_layout, m_format.channels);
    }

    Format format() const override { return m_format; }

    std::span<const float> read() override {
        constexpr std::size_t blockSamples = 32768;
        m_block.clear();
        while (m_hasFrame && m_block.size() < blockSamples) {
            appendFrame();
            receiveFrame();
        }
        return m_block;
    }

private:
    void openContainer(const QString& path) {
        AVDictionary* options = nullptr;
        av_dict_set(&options, "protocol_whitelist", "file", 0);
        av_dict_set(&options, "format_whitelist", selfContainedFormats, 0);
        AVFormatContext* container = nullptr;
        const int status =
            avformat_open_input(&container, ("file:" + QFile::encodeName(path)).constData(), nullptr, &options);
        av_dict_free(&options);
        m_container.reset(container);
        if (status < 0 || avformat_find_stream_info(container, nullptr) < 0)
            throw Error(path, Text::tr("it is not a sound or video file, or it is damaged"));
    }

    void openCodec(const QString& path) {
        const AVCodec* codec = nullptr;
        m_stream = av_find_best_stream(m_container.get(), AVMEDIA_TYPE_AUDIO, -1, -1, &codec, 0);
        if (m_stream < 0)
            throw Error(path, Text::tr("it contains no sound that can be decoded"));
        for (int index = 0; index < int(m_container->nb_streams); ++index)
            m_container->streams[index]->discard = index == m_stream ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
        const AVStream* stream = m_container->streams[m_stream];
        m_codec.reset(avcodec_alloc_context3(codec));
        m_codec->pkt_timebase = stream->time_base;
        if (avcodec_parameters_to_context(m_codec.get(), stream->codecpar) < 0 ||
            avcodec_open2(m_codec.get(), codec, nullptr) < 0)
            throw Error(path, Text::tr("its %1 sound cannot be decoded").arg(QString::fromUtf8(codec->name)));
    }

    /// Passes over damaged packets, as players do.
    bool receiveFrame() {
        while (!(m_hasFrame = avcodec_receive_frame(m_codec.get(), m_frame.get()) >= 0) && !m_drained) {
            m_drained = av_read_frame(m_container.get(), m_packet.get()) < 0;
            if (m_drained)
                avcodec_send_packet(m_codec.get(), nullptr);
            else if (m_packet->stream_index == m_stream && m_packet->size > 0)
                avcodec_send_packet(m_codec.get(), m_packet.get());
            av_packet_unref(m_packet.get());
        }
        return m_hasFrame;
    }

    void appendFrame() {
        // Joined files can change their rate or channels midway.
        const std::array shape{m_frame->sample_rate, m_frame->ch_layout.nb_channels, m_frame->format};
        if (shape != m_shape) {
            m_shape = shape;
            AVChannelLayout layout;
            av_channel_layout_default(&layout, m_frame->ch_layout.nb_channels);
            SwrContext* converter = nullptr;
            swr_alloc_set_opts2(&converter, &m_layout, AV_SAMPLE_FMT_FLT, m_format.rate, &layout,
                                AVSampleFormat(m_frame->format), m_frame->sample_rate, 0, nullptr);
            m_converter.reset(converter);
            if (!converter || swr_init(converter) < 0)
                m_converter.reset();
        }
        if (!m_converter)
            return;
        const std::size_t used = m_block.size();
        const std::size_t channels = m_format.channels;
        const int room = swr_get_out_samples(m_converter.get(), m_frame->nb_samples);
        m_block.resize(used + room * channels);
        auto* output = reinterpret_cast<std::uint8_t*>(m_block.data() + used);
        const int written = swr_convert(m_converter.get(), &output, room,
                                        const_cast<const std::uint8_t**>(m_frame->extended_data), m_frame->nb_samples);
        m_block.resize(used + std::max(0, written) * channels);
    }

    Owned<AVFormatContext, avformat_close_input> m_container;
    Owned<AVCodecContext, avcodec_free_context> m_codec;
    Owned<SwrContext, swr_free> m_converter;
    Owned<AVPacket, av_packet_free> m_packet{av_packet_alloc()};
    Owned<AVFrame, av_frame_free> m_frame{av_frame_alloc()};
    AVChannelLayout m_layout{};
    std::array<int, 3> m_shape{};
    Format m_format;
    int m_stream = 0;
    bool m_hasFrame = false;
    bool m_drained = false;
    std::vector<float> m_block;
};

} // namespace

extern "C" Q_DECL_EXPORT Decoder* chordlineOpenCompressed(const QString& path) {
    return new FfmpegDecoder(path);
}

} // namespace chordline
