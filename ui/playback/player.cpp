#include "ui/playback/player.h"

#include "core/support/handed_over.h"
#include "ui/playback/audio_output.h"

namespace chordline::ui {

Player::Player(Document& document, Cursor& cursor) : m_document(document), m_cursor(cursor), m_output(new AudioOutput) {
    m_output->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_thread.start(QThread::HighPriority);
    connect(m_output, &AudioOutput::reached, this, &Player::onReached);
    connect(m_output, &AudioOutput::failed, this, [this](const QString& reason) {
        m_silence = reason;
        if (isPlaying())
            emit refused(reason);
        stop();
    });
    m_ticker.setInterval(20);
    connect(&m_ticker, &QTimer::timeout, this, &Player::tick);

    connect(&document, &Document::replaced, this, [this] {
        m_loop.reset();
        stop();
    });
    connect(&document, &Document::recordingChanged, this, [this] {
        const auto sound = m_document.recording() ? m_document.recording()->sound : nullptr;
        const bool stored = !sound || sound->failure().isEmpty();
        m_silence =
            stored ? QString()
                   : tr("No sound: a temporary copy of the recording could not be made (%1).").arg(sound->failure());
        stop();
        inAudioThread([sound](AudioOutput& output) {
            output.setRecording(sound);
            output.checkDevice();
        });
    });
    connect(&document, &Document::changed, this, &Player::sendMix);
    connect(&cursor, &Cursor::targetChanged, this, &Player::followSelection);
    connect(&cursor, &Cursor::sought, this, [this] {
        if (m_loop && !m_loop->contains(m_cursor.time())) {
            m_loop = m_loopFollowsSelection ? std::optional(m_cursor.target()) : std::nullopt;
            emit changed();
        }
        if (m_audition)
            stop();
        if (isPlaying())
            playFrom(m_cursor.time());
    });
}

Player::~Player() {
    inAudioThread([](AudioOutput& output) {
        output.stop();
        output.thread()->quit();
    });
    m_thread.wait();
}

double Player::now() const {
    if (!isPlaying())
        return m_cursor.time();
    const double elapsed = m_sinceReport.isValid() ? std::min(0.1, double(m_sinceReport.nsecsElapsed()) / 1e9) : 0;
    return std::min(m_reported + elapsed * m_settings.speedPercent / 100, playedRange().end);
}

void Player::toggle() {
    if (isPlaying()) {
        stop();
        return;
    }
    const TimeRange range = playedRange();
    playFrom(range.contains(m_cursor.time()) && m_cursor.time() < range.end - 0.05 ? m_cursor.time() : range.start,
             m_settings.countsIn ? m_document.grid().beatsPerBar() : 0);
}

void Player::stop() {
    m_ticker.stop();
    ++m_run;
    inAudioThread(&AudioOutput::stop);
    if (const auto audition = std::exchange(m_audition, {}))
        m_cursor.follow(audition->range.start);
    emit changed();
}

void Player::audition(TimeRange range, const std::optional<Chord>& candidate) {
    m_audition = {range, candidate};
    playFrom(range.start);
}

void Player::toggleLoop() {
    setLoop(m_loop || m_cursor.target().length() <= 0 ? std::nullopt : std::optional(m_cursor.target()));
    m_loopFollowsSelection = true;
}

void Player::setLoop(std::optional<TimeRange> range) {
    m_loop = range;
    m_loopFollowsSelection = false;
    sendMix();
    emit changed();
}

void Player::adjust(const std::function<void(Settings&)>& change) {
    change(m_settings);
    m_settings.speedPercent = std::clamp(m_settings.speedPercent, slowestPercent, fastestPercent);
    sendMix();
    emit changed();
}

void Player::playFrom(double time, int countIn) {
    m_reported = time;
    m_sinceReport.invalidate();
    m_ticker.start();
    sendMix();
    inAudioThread([time, countIn, run = ++m_run](AudioOutput& output) { output.play(time, countIn, run); });
    emit changed();
}

void Player::sendMix() {
    if (!isPlaying())
        return;
    m_sentLane = m_cursor.lane();
    const auto candidate = m_audition ? m_audition->candidate : std::nullopt;
    const Segments chords = candidate ? Segments{Segment(playedRange(), *candidate)} : m_cursor.segments();
    const bool hasSound = m_document.recording() && m_document.recording()->sound;
    Mix mix{float(m_settings.recordingPercent) / 100,
            m_settings.playsChords || candidate || !hasSound ? float(m_settings.chordPercent) / 100 : 0,
            m_settings.playsClick ? float(m_settings.clickPercent) / 100 : 0,
            m_settings.speedPercent / 100.0,
            m_settings.semitones - (m_settings.concertPitch ? m_document.tuningCents().value_or(0) / 100 : 0),
            playedRange(),
            m_loop && !m_audition,
            {}};
    mix.accompaniment = {mix.chords > 0 ? chords : Segments(), m_document.grid(), m_document.tuningCents().value_or(0)};
    inAudioThread([mix](AudioOutput& output) { output.setMix(mix); });
}

void Player::followSelection() {
    const bool loopMoves = m_loop && m_loopFollowsSelection && m_cursor.hasSelection() &&
                           m_cursor.target() != *m_loop && m_cursor.target().length() > 0.05;
    if (loopMoves) {
        m_loop = m_cursor.target();
        emit changed();
    }
    if (loopMoves || m_cursor.lane() != m_sentLane)
        sendMix();
}

void Player::onReached(double time, int run) {
    if (run != m_run)
        return;
    // The device's own reports jitter by a few milliseconds, which would make the playhead tremble.
    const double expected = now();
    m_reported = m_sinceReport.isValid() && std::abs(time - expected) < 0.05 ? std::lerp(expected, time, 0.2) : time;
    // During a count-in, the position stands still.
    if (time == std::exchange(m_lastReport, time)) {
        m_reported = time;
        m_sinceReport.invalidate();
    } else {
        m_sinceReport.start();
    }
    const auto recording = m_document.recording();
    if (!m_silence.isEmpty() && (!recording || !recording->sound || recording->sound->failure().isEmpty())) {
        m_silence.clear();
        emit changed();
    }
    if (time >= playedRange().end && (m_audition || !m_loop))
        stop();
}

void Player::tick() {
    m_cursor.follow(std::min(now(), playedRange().end - timeTolerance));
}

TimeRange Player::playedRange() const {
    return m_audition ? m_audition->range : m_loop.value_or(TimeRange{0, m_document.project().duration()});
}

void Player::inAudioThread(const std::function<void(AudioOutput&)>& call) {
    QMetaObject::invokeMethod(m_output, HandedOver([output = m_output, call] { call(*output); }));
}

} // namespace chordline::ui
