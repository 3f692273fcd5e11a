#include "ui/corpus/corpus_commands.h"

#include "core/support/file_kinds.h"
#include "core/support/files.h"
#include "ui/support/widgets.h"

#include <QFileDialog>
#include <QMessageBox>

#include <algorithm>

namespace chordline::ui {

CorpusCommands::CorpusCommands(Workbench& bench, FileCommands& files, NoticeBar& notices, QWidget* window)
    : m_bench(bench), m_corpus(bench.corpus), m_files(files), m_notices(notices), m_window(window) {
    connect(&m_corpus, &CorpusDocument::problem, &notices, &NoticeBar::postProblem);
    connect(&files, &FileCommands::corpusChosen, this, &CorpusCommands::open);
    connect(&bench.document, &Document::replaced, this, [this] {
        m_tuning = m_bench.project().tuningCents;
        m_openedFromCorpus = false;
    });
    connect(&files, &FileCommands::saved, this, &CorpusCommands::takeAsLabels);
    connect(&bench.document, &Document::changed, this, &CorpusCommands::keepTuning);
}

void CorpusCommands::open(const QStringList& paths) {
    if (paths.isEmpty() || paths.first().isEmpty() || !mayLeave())
        return;
    m_openedFromCorpus = false;
    m_corpus.open(paths);
    m_bench.views.show(View::Corpus);
}

void CorpusCommands::chooseManifest() {
    open({QFileDialog::getOpenFileName(m_window, tr("Open a Corpus"), {}, tr("Manifests (*.tsv *.csv *.txt)"))});
}

void CorpusCommands::chooseFolders() {
    const QString recordings = QFileDialog::getExistingDirectory(m_window, tr("The Folder of Recordings"));
    const QString labels =
        recordings.isEmpty()
            ? QString()
            : QFileDialog::getExistingDirectory(m_window, tr("The Folder of Labels, If It Is Another"), recordings);
    open(labels.isEmpty() || (labels + u'/').startsWith(recordings + u'/') ? QStringList{recordings}
                                                                           : QStringList{recordings, labels});
}

bool CorpusCommands::save() {
    const QString path =
        askWhereToSave(m_window, tr("Save Manifest"),
                       m_corpus.manifest().isEmpty() ? m_corpus.corpus().path + u"/corpus.tsv"_qs : m_corpus.manifest(),
                       {{tr("Manifest"), u"tsv"_qs}});
    m_files.exportTo(path, [&] { m_corpus.saveAs(path); });
    return !m_corpus.isModified();
}

bool CorpusCommands::mayLeave() {
    if (!m_corpus.isModified())
        return true;
    const auto answer = QMessageBox::warning(m_window, tr("Unsaved Work"), tr("Save your changes to the corpus?"),
                                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void CorpusCommands::exportResults() {
    const QString path =
        askWhereToSave(m_window, tr("Export Results"), u"report.html"_qs,
                       {{tr("Report with plots"), u"html"_qs}, {tr("Table"), u"csv"_qs}, {u"JSON"_qs, u"json"_qs}});
    if (!path.isEmpty())
        m_corpus.exportReport(path, [this, path] { emit m_files.said(FileCommands::tr("Exported to %1").arg(path)); });
}

void CorpusCommands::alignAll() {
    if (const QString folder =
            QFileDialog::getExistingDirectory(m_window, tr("An Empty Folder for the Corrected Labels"));
        !folder.isEmpty() && !QDir(folder).isEmpty())
        m_notices.postProblem(tr("%1 is not empty, so nothing was written there.").arg(folder));
    else if (!folder.isEmpty())
        m_corpus.alignAll(folder);
}

void CorpusCommands::openSong(int song, TimeRange passage) {
    const Track track = m_corpus.corpus().tracks.value(song);
    const auto arrive = [this, passage] {
        m_bench.views.show(View::Timeline);
        if (passage.length() > 0)
            m_bench.comparison.select(passage);
    };
    if (track.source.isEmpty()) {
        m_notices.postProblem(tr("“%1” has no recording or features to open.").arg(track.title()));
        return;
    }
    if (m_openedFromCorpus && track.source == m_bench.project().source) {
        arrive();
        return;
    }
    if (!m_files.mayLeave())
        return;
    const bool isProject = fileKind(track.labels) == FileKind::Project;
    Loader::Opening opening{isProject ? track.labels : track.source, {}, {}, {}, [this, arrive] {
                                m_openedFromCorpus = true;
                                arrive();
                            }};
    if (!isProject && !track.labels.isEmpty()) {
        opening.labelFiles << track.labels;
        opening.laneNames << (track[u"lane"_qs].isEmpty() ? tr("Reference") : track[u"lane"_qs]);
    }
    QString model;
    for (const CorpusDocument::System& system : m_corpus.systems()) {
        model = model.isEmpty() ? system.model : model;
        if (const QString file =
                system.folder.isEmpty() || isProject ? QString() : estimateFor(track, labelFilesIn(system.folder));
            !file.isEmpty()) {
            opening.labelFiles << file;
            opening.laneNames << system.name;
        }
    }
    opening.prepare = [model, track](Project& project) {
        project.model = model;
        if (track.tuningCents)
            project.tuningCents = *track.tuningCents - track.estimatedCents.value_or(0);
    };
    m_bench.loader.open(opening);
}

void CorpusCommands::chooseFile(int song, bool labels) {
    const QString path = QFileDialog::getOpenFileName(
        m_window, labels ? tr("Choose the Labels") : tr("Choose the Recording"), m_corpus.corpus().path);
    if (!path.isEmpty())
        m_corpus.changeTrack(song, [&](Track& track) { (labels ? track.labels : track.source) = path; });
}

void CorpusCommands::correctFlagged(int song) {
    const TrackResult result = m_corpus.systems().first().results[song];
    const int semitones = result.suspicion.value_or(Alignment()).semitones;
    if (std::abs(semitones) == 1 && m_corpus.systems().first().folder.isEmpty())
        m_corpus.changeTrack(song, [&](Track& track) {
            track.tuningCents = std::round(result.tuningCents.value_or(0)) + 100 * semitones;
        });
    else
        openSong(song);
}

void CorpusCommands::saveAndOpenNext() {
    const int song = openIndex();
    if (song >= 0 && m_bench.document.isModified() && !m_files.saveBesideRecording())
        return;
    if (const QString manifest = m_corpus.manifest(); m_corpus.isModified() && !manifest.isEmpty())
        m_files.exportTo(manifest, [&] { m_corpus.saveAs(manifest); });
    const QList<Track>& tracks = m_corpus.corpus().tracks;
    for (int step = 1; step <= tracks.size(); ++step) {
        if (const auto next = int((song + step) % tracks.size());
            next != song && m_corpus.progressOf(next) < 1 && !tracks[next].source.isEmpty()) {
            openSong(next);
            return;
        }
    }
    emit m_files.said(tr("No other song of the corpus is unfinished."));
}

int CorpusCommands::openIndex() const {
    const QList<Track>& tracks = m_corpus.corpus().tracks;
    const auto found = std::ranges::find_if(tracks, [&](const Track& track) {
        return !track.source.isEmpty() && track.source == m_bench.project().source;
    });
    return found == tracks.end() ? -1 : int(found - tracks.begin());
}

void CorpusCommands::takeAsLabels(const QString& project) {
    if (const int song = openIndex();
        song >= 0 && (m_openedFromCorpus || m_corpus.corpus().tracks[song].labels.isEmpty()))
        m_corpus.changeTrack(song, [&](Track& track) { track.labels = project; });
}

void CorpusCommands::keepTuning() {
    const auto cents = m_bench.project().tuningCents;
    if (std::exchange(m_tuning, cents) != cents && openIndex() >= 0)
        m_corpus.changeTrack(openIndex(), [&](Track& track) {
            track.tuningCents = cents.transform([&](double set) { return set + track.estimatedCents.value_or(0); });
        });
}

} // namespace chordline::ui
