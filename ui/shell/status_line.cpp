#include "ui/shell/status_line.h"

#include "ui/support/widgets.h"

#include <QProgressBar>

namespace chordline::ui {

StatusLine::StatusLine(Workbench& bench)
    : m_bench(bench), m_state(plainLabel({}, "dim")), m_progress(new QProgressBar),
      m_cancel(flatButton(tr("Cancel"), "link",
                          [&bench] { (bench.corpus.isBusy() ? bench.corpus.job() : bench.loader.job()).cancel(); })),
      m_silence(plainLabel(tr("No sound"), "warning")), m_keys(plainLabel({}, "dim")), m_mode(plainLabel({}, "mode")) {
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 8, 0);
    setMinimumHeight(30);
    m_progress->setFixedSize(160, 6);
    m_progress->setTextVisible(false);
    m_state->setMinimumWidth(1);
    m_keys->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_keys->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QWidget* part : std::initializer_list<QWidget*>{m_state, m_progress, m_cancel, m_silence, m_keys, m_mode})
        addPermanentWidget(part, part == m_keys ? 1 : 0);

    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&bench.loader.job(), &Job::changed, this, &StatusLine::refresh);
    connect(&bench.document, &Document::fileStateChanged, this, &StatusLine::refresh);
    connect(&bench.corpus.job(), &Job::changed, this, &StatusLine::refresh);
    connect(&bench.views, &Views::changed, this, &StatusLine::refresh);
    connect(&bench.player, &Player::changed, this, &StatusLine::refresh);
    connect(&bench.preferences, &Preferences::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::say(const QString& message) {
    m_message = message;
    m_messageTimer.start(6000);
    refresh();
}

void StatusLine::setTyping(bool typing) {
    m_typing = typing;
    refresh();
}

void StatusLine::refresh() {
    const Job& job = m_bench.corpus.isBusy() ? m_bench.corpus.job() : m_bench.loader.job();
    const Document& document = m_bench.document;
    const bool keeps = m_bench.views.current() == View::Chart && m_bench.shelf.mayKeep();
    const QString saved = document.isModified() ? (keeps ? tr("Your changes stay in My Songs") : tr("Not saved yet"))
                                                : (document.filePath().isEmpty() ? QString() : tr("Saved"));
    m_state->setText(job.isRunning() ? job.title() + u'…' : (m_messageTimer.isActive() ? m_message : saved));
    m_progress->setValue(job.percent());
    m_progress->setVisible(job.isRunning());
    m_cancel->setVisible(job.isRunning());

    const QString& silence = m_bench.player.silence();
    m_silence->setText(silence.section(u'.', 0, 0));
    m_silence->setToolTip(plainToolTip(silence));
    m_silence->setVisible(document.isOpen() && !silence.isEmpty());

    const QStringList snaps{tr("Snaps to beats"), tr("Snaps to half beats"), tr("No snapping")};
    const QString start = m_bench.preferences.naming() == NoteNaming::Solfege ? tr("Enter types a chord")
                                                                              : tr("Type a chord to replace it");
    m_keys->setText(
        m_typing ? tr("Enter accepts · Tab next chord · Space next beat · Ctrl+Space hears it · Esc leaves")
                 : tr("%1 · V confirms · ? shows all keys · %2").arg(start, snaps[int(m_bench.preferences.snap())]));
    m_mode->setText(m_typing ? tr("Typing") : tr("Browsing"));
    setRole(m_mode, m_typing ? "activeMode" : "mode");
    const bool edits = document.isOpen() && m_bench.views.current() != View::Corpus;
    if (!edits)
        m_keys->clear();
    const bool inChart = edits && m_bench.views.current() == View::Chart;
    if (inChart)
        m_keys->setText(tr("Space plays · drag over bars to loop them · type a chord to correct it"));
    m_mode->setVisible(edits && !inChart);
}

} // namespace chordline::ui
