#pragma once

#include "core/reports/corpus_report.h"
#include "ui/document/job.h"
#include "ui/document/mailbox.h"

#include <QTimer>

namespace chordline::ui {

/// The open corpus, and the results of up to two systems on it.
class CorpusDocument : public QObject {
    Q_OBJECT

public:
    /// A model by its name or path, or else a folder of another system's labels.
    struct System : SystemResults {
        QString model;
        QString folder;
    };

    CorpusDocument();

    Job& job() { return m_job; }
    bool isBusy() const { return m_job.isRunning(); }
    const Corpus& corpus() const { return m_corpus; }
    bool isModified() const { return m_modified; }
    /// Empty for folders whose manifest has not been saved.
    const QString& manifest() const { return m_manifest; }
    /// The share of a song that is labelled and checked.
    double progressOf(int song) const { return m_progress[song]; }
    /// Each has a result for every song; one without an id has not been scored.
    const QList<System>& systems() const { return m_systems; }

    /// A manifest, or folders to pair.
    void open(const QStringList& paths);
    /// Scores some songs, as the first system (0) or the second (1).
    void run(int slot, System system, const QList<int>& songs);
    /// The song is scored again. A row that only held the file which this one now has goes.
    void changeTrack(int song, const std::function<void(Track&)>& change);
    /// Throws Error.
    void saveAs(const QString& path);
    /// Of the songs that were scored.
    void exportReport(const QString& path, const Job::Finish& then);
    /// Writes corrected labels and their manifest into a folder, and opens that.
    void alignAll(const QString& folder);

signals:
    /// The songs or the systems are others.
    void reset();
    void songChanged(int song);
    void finished();
    void problem(const QString& message);

private:
    using Delivery = std::pair<int, TrackResult>;

    void score(int slot, const QList<int>& songs, const std::function<void()>& then = {});
    void collect();

    Corpus m_corpus;
    QString m_manifest;
    bool m_modified = false;
    std::vector<double> m_progress;
    QList<System> m_systems;
    Job m_job;
    QTimer m_collector;
    int m_slot = 0;
    std::shared_ptr<Mailbox<Delivery>> m_mailbox;
};

} // namespace chordline::ui
