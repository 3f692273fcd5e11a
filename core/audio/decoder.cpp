#include "core/audio/decoder.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/modules.h"

#include <QFile>
#include <sndfile.hh>
#include <vector>

namespace chordline {
namespace {

class LosslessDecoder : public Decoder {
public:
    explicit LosslessDecoder(const QString& path) : m_file(QFile::encodeName(path).constData()) {}

    bool isOpen() const { return m_file.error() == SF_ERR_NO_ERROR && m_file.frames() > 0; }

    Format format() const override {
        const bool known = m_file.frames() != SF_COUNT_MAX;
        return {m_file.samplerate(), m_file.channels(), known ? double(m_file.frames()) / m_file.samplerate() : 0};
    }

    std::span<const float> read() override {
        constexpr sf_count_t blockFrames = 16384;
        m_block.resize(blockFrames * m_file.channels());
        return {m_block.data(), std::size_t(m_file.readf(m_block.data(), blockFrames) * m_file.channels())};
    }

private:
    SndfileHandle m_file;
    std::vector<float> m_block;
};

// FFmpeg brings over a hundred shared libraries, so it is loaded only for a file that needs it.
std::unique_ptr<Decoder> openWithFfmpeg(const QString& path) {
    const auto open =
        reinterpret_cast<OpenCompressed>(moduleFunction(u"chordline-ffmpeg"_qs, "chordlineOpenCompressed"));
    return std::unique_ptr<Decoder>(open(path));
}

} // namespace

std::unique_ptr<Decoder> Decoder::open(const QString& path) {
    requireReadable(path);
    QFile file(path);
    const QByteArray magic = file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
    if (magic.isEmpty())
        throw Error(path, Text::tr("the file is empty"));
    // libsndfile opens MP3 and Ogg too, but stops early on some without saying so.
    if (magic == "RIFF" || magic == "RF64" || magic == "FORM" || magic == "fLaC") {
        auto decoder = std::make_unique<LosslessDecoder>(path);
        if (decoder->isOpen())
            return decoder;
    }
    return openWithFfmpeg(path);
}

} // namespace chordline
