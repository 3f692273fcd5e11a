#include "ui/document/corpus_document.h"

#include "core/analysis/corpus_alignment.h"
#include "core/analysis/models.h"
#include "core/formats/pairing.h"
#include "core/formats/project_file.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/support/files.h"

#include <QDir>

#include <algorithm>

namespace chordline::ui {
namespace {

double annotatedShare(const Track& track) {
    if (fileKind(track.labels) != FileKind::Project)
        return track.labels.isEmpty() ? 0 : 1;
    try {
        const Project project = readProjectFile(track.labels);
        double settled = 0;
        for (const Segment& segment : project.lanes.value(0).segments)
            settled += segment.isSettled() ? segment.length() : 0;
        return std::min(1.0, settled / std::max(1.0, project.duration() - 1));
    } catch (const Error&) {
        // Scoring the song names the cause.
        return 0;
    }
}

} // namespace

CorpusDocument::CorpusDocument() {
    m_collector.setInterval(100);
    connect(&m_collector, &QTimer::timeout, this, &CorpusDocument::collect);
    connect(&m_job, &Job::failed, this, &CorpusDocument::problem);
}

void CorpusDocument::open(const QStringList& paths) {
    m_mailbox.reset();
    m_job.start(tr("Reading the corpus"), [this, paths](const Progress& /*progress*/) {
        const QFileInfo inside(QFileInfo(paths.first()).isDir() ? paths.first() + u"/corpus.tsv"_qs : paths.first());
        const QString manifest = paths.size() == 1 && (inside.exists() || !QFileInfo(paths.first()).isDir())
                                     ? inside.absoluteFilePath()
                                     : QString();
        const Corpus corpus = manifest.isEmpty() ? pairFolders(paths) : readCorpus(manifest);
        if (corpus.tracks.isEmpty())
            throw Error(corpus.path, Text::tr("it holds no songs"));
        std::vector<double> progress;
        for (const Track& track : corpus.tracks)
            progress.push_back(annotatedShare(track));
        return [=, this] {
            m_corpus = corpus;
            m_manifest = manifest;
            m_progress = progress;
            m_modified = false;
            m_systems.clear();
            emit reset();
            emit finished();
        };
    });
}

void CorpusDocument::run(int slot, System system, const QList<int>& songs) {
    slot = std::min(slot, int(m_systems.size()));
    system.results.assign(m_corpus.tracks.size(), {});
    m_systems.resize(std::max<qsizetype>(m_systems.size(), slot + 1));
    m_systems[slot] = std::move(system);
    emit reset();
    score(slot, songs);
}

void CorpusDocument::score(int slot, const QList<int>& songs, const std::function<void()>& then) {
    Corpus part{m_corpus.path, {}};
    for (const int song : songs)
        part.tracks << m_corpus.tracks[song];
    m_slot = slot;
    m_mailbox = std::make_shared<Mailbox<Delivery>>();
    const EvaluationOptions options{{}, true, [songs, mailbox = m_mailbox](int index, const TrackResult& result) {
                                        mailbox->post({songs[index], result});
                                    }};
    m_job.start(tr("Scoring %1").arg(m_systems[slot].name),
                [=, this, model = m_systems[slot].model, folder = m_systems[slot].folder](const Progress& progress) {
                    if (folder.isEmpty())
                        evaluateModel(part, model.isEmpty() ? std::nullopt : std::optional(loadModel(model)), options,
                                      progress);
                    else
                        evaluateEstimates(part, folder, options, progress);
                    return [this, then] {
                        collect();
                        if (then)
                            then();
                    };
                });
    m_collector.start();
}

void CorpusDocument::collect() {
    for (auto& [song, result] : m_mailbox ? m_mailbox->take() : std::vector<Delivery>()) {
        m_systems[m_slot].results[song] = std::move(result);
        emit songChanged(song);
    }
    if (m_job.isRunning())
        return;
    m_collector.stop();
    m_mailbox.reset();
    emit finished();
}

void CorpusDocument::changeTrack(int song, const std::function<void(Track&)>& change) {
    change(m_corpus.tracks[song]);
    const Track track = m_corpus.tracks[song];
    m_progress[song] = annotatedShare(track);
    m_modified = true;
    emit songChanged(song);
    const auto leftover = std::ranges::find_if(std::as_const(m_corpus.tracks), [&](const Track& other) {
        return !track.source.isEmpty() && !track.labels.isEmpty() &&
               ((other.source.isEmpty() && other.labels == track.labels) ||
                (other.labels.isEmpty() && other.source == track.source));
    });
    if (const auto index = int(leftover - m_corpus.tracks.cbegin()); index < m_corpus.tracks.size()) {
        m_job.cancel();
        m_mailbox.reset();
        m_corpus.tracks.removeAt(index);
        m_progress.erase(m_progress.begin() + index);
        for (System& system : m_systems)
            system.results.erase(system.results.begin() + index);
        song -= index < song ? 1 : 0;
        emit reset();
    }
    if (!m_systems.isEmpty() && !m_job.isRunning())
        score(0, {song}, [this, song] {
            if (m_systems.size() > 1)
                score(1, {song});
        });
}

void CorpusDocument::saveAs(const QString& path) {
    writeFile(path, manifestText(m_corpus, path));
    m_corpus.path = m_manifest = path;
    m_modified = false;
    emit finished();
}

void CorpusDocument::exportReport(const QString& path, const Job::Finish& then) {
    m_job.start(tr("Writing the report"),
                [path, then, all = m_systems, manifest = m_manifest](const Progress& progress) {
                    if (isSameFile(path, manifest))
                        throw Error(path, Text::tr("it is one of the inputs, so it is not replaced"));
                    QList<SystemResults> scored;
                    for (const System& system : all) {
                        scored << SystemResults{system.name, {}};
                        for (std::size_t song = 0; song < system.results.size(); ++song)
                            if (!all.first().results[song].id.isEmpty())
                                scored.last().results.push_back(system.results[song]);
                    }
                    const QByteArray report = corpusReport(path, scored);
                    progress.report(1);
                    writeFile(path, report);
                    return then;
                });
}

void CorpusDocument::alignAll(const QString& folder) {
    m_job.start(tr("Aligning"), [this, folder, corpus = m_corpus](const Progress& progress) {
        return [this, result = alignCorpus(corpus, {}, AlignMode::Warp, folder, progress)] {
            if (!result.problems.isEmpty())
                emit problem(result.problems.mid(0, 5).join(u'\n'));
            open({result.corpus.path});
        };
    });
}

} // namespace chordline::ui
