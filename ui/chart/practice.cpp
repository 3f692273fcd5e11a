#include "ui/chart/practice.h"

namespace chordline::ui {

Practice::Practice(Workbench& bench) : m_bench(bench) {
    connect(&bench.document, &Document::aboutToBeReplaced, this, [this] { m_restored = false; });
    connect(&bench.document, &Document::replaced, this, [this] {
        m_job.cancel();
        m_chart = {};
        m_harmony = {};
        restore();
        emit changed();
    });
    connect(&bench.document, &Document::changed, this, &Practice::update);
    connect(&bench.preferences, &Preferences::changed, this, &Practice::update);
    connect(&bench.views, &Views::changed, this, &Practice::update);
    connect(&bench.player, &Player::changed, this, &Practice::store);
    connect(&bench.cursor, &Cursor::targetChanged, this, [this] {
        if (m_lane != m_bench.cursor.lane())
            update();
    });
}

void Practice::adjust(const std::function<void(Settings&)>& change) {
    change(m_settings);
    m_settings.capo = std::clamp(m_settings.capo, 0, highestCapo);
    m_settings.semitones = std::clamp(m_settings.semitones, -12, 12);
    store();
    update();
}

void Practice::nextVoicing(const Chord& chord) {
    adjust([&](Settings& settings) { ++settings.voicings[chord.label()]; });
}

ChartOptions Practice::options() const {
    const Preferences& preferences = m_bench.preferences;
    return {m_settings.transposes == Transposes::Sound ? 0 : m_settings.semitones,
            m_settings.capo,
            preferences.symbolStyle(),
            preferences.naming(),
            preferences.detail(),
            preferences.foldsRepeats(),
            preferences.instrument(),
            preferences.leftHanded(),
            m_settings.voicings};
}

void Practice::loopSection() {
    const int bar = firstEndingAfter(m_chart.bars, m_bench.cursor.time());
    for (const Part& part : m_chart.parts) {
        if (bar >= part.first + part.count * part.times)
            continue;
        const int first = bar - (bar - part.first) % part.count;
        const TimeRange range{m_chart.bars[first].start, m_chart.bars[first + part.count - 1].end};
        m_bench.player.setLoop(m_bench.player.loop() == range ? std::nullopt : std::optional(range));
        return;
    }
}

void Practice::goToNext(const QList<TimeRange>& places) {
    const auto next = std::ranges::upper_bound(places, m_bench.cursor.time() + 0.05, {}, &TimeRange::start);
    if (!places.isEmpty())
        m_bench.cursor.seek((next == places.end() ? places.first() : *next).start + timeTolerance);
}

void Practice::restore() {
    const QVariantMap stored = m_bench.shelf.practice();
    m_settings = {std::clamp(stored[u"capo"_qs].toInt(), 0, highestCapo),
                  std::clamp(stored[u"semitones"_qs].toInt(), -12, 12),
                  Transposes(std::clamp(stored[u"transposes"_qs].toInt(), 0, 2)),
                  stored[u"concertPitch"_qs].toBool(),
                  {}};
    const QVariantMap voicings = stored[u"voicings"_qs].toMap();
    for (const auto& [label, rank] : voicings.asKeyValueRange())
        m_settings.voicings[label] = rank.toInt();
    m_bench.player.adjust(
        [&](Player::Settings& player) { player.speedPercent = stored.value(u"speed"_qs, 100).toInt(); });
    const TimeRange loop{stored[u"loopStart"_qs].toDouble(), stored[u"loopEnd"_qs].toDouble()};
    if (loop.start >= 0 && loop.length() > 0.05 && loop.start < m_bench.project().duration())
        m_bench.player.setLoop(loop);
    m_restored = true;
}

void Practice::store() {
    if (!m_restored || m_bench.views.current() != View::Chart)
        return;
    QVariantMap voicings;
    for (const auto& [label, rank] : m_settings.voicings.asKeyValueRange())
        voicings[label] = rank;
    const TimeRange loop = m_bench.player.loop().value_or(TimeRange());
    m_bench.shelf.setPractice({{u"capo"_qs, m_settings.capo},
                               {u"semitones"_qs, m_settings.semitones},
                               {u"transposes"_qs, int(m_settings.transposes)},
                               {u"concertPitch"_qs, m_settings.concertPitch},
                               {u"voicings"_qs, voicings},
                               {u"speed"_qs, m_bench.player.settings().speedPercent},
                               {u"loopStart"_qs, loop.start},
                               {u"loopEnd"_qs, loop.end}});
}

void Practice::update() {
    const bool inFront = m_bench.views.current() == View::Chart;
    const int semitones = inFront && m_settings.transposes != Transposes::Chart ? m_settings.semitones : 0;
    const auto wanted =
        std::tuple(semitones, inFront && m_settings.concertPitch, inFront && m_bench.preferences.countsIn());
    const auto partOf = [](auto& player) { return std::tie(player.semitones, player.concertPitch, player.countsIn); };
    if (partOf(m_bench.player.settings()) != wanted)
        m_bench.player.adjust([&](Player::Settings& player) { partOf(player) = wanted; });
    m_lane = m_bench.cursor.lane();
    if (!inFront)
        return;
    m_job.start(tr("Setting the chart"), [this, project = m_bench.project(), lane = m_bench.cursor.segments(),
                                          options = options()](const Progress& progress) {
        const Chart chart = makeChart(project, lane, options);
        progress.report(0.5);
        return [this, chart, harmony = summariseHarmony(chart), capo = suggestCapo(lane, options)] {
            m_chart = chart;
            m_harmony = harmony;
            m_suggestedCapo = capo;
            emit changed();
        };
    });
}

} // namespace chordline::ui
