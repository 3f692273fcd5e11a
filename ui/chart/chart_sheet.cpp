#include "ui/chart/chart_sheet.h"

#include "ui/chart/cell_editor.h"
#include "ui/support/theme.h"
#include "ui/support/widgets.h"

#include <QApplication>
#include <QFormLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace chordline::ui {
namespace {

constexpr double margin = 20;

} // namespace

ChartSheet::ChartSheet(Workbench& bench, Practice& practice)
    : m_bench(bench), m_practice(practice), m_editor(new CellEditor(bench, practice, viewport())) {
    setAccessibleName(tr("Chart"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(26);
    connect(&practice, &Practice::changed, this, &ChartSheet::arrange);
    connect(&bench.cursor, &Cursor::timeChanged, this, &ChartSheet::follow);
    connect(&bench.player, &Player::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&bench.document, &Document::replaced, this, [this] { verticalScrollBar()->setValue(0); });
    connect(m_editor, &CellEditor::left, this, qOverload<>(&QWidget::setFocus));
    connect(m_editor, &CellEditor::movedOn, this, [this](double time) {
        m_bench.cursor.seek(time + timeTolerance);
        correct();
    });
}

QPoint ChartSheet::pointAt(double time) {
    const auto cell = cellAt(time);
    const QRectF box = cell ? m_layout.cellBox(cell->first, cell->second) : QRectF();
    reveal(box);
    return toViewport().map(QPointF(box.left() + 6, box.center().y())).toPoint();
}

void ChartSheet::correct(const QString& letters) {
    const auto found = cellAt(m_bench.cursor.time());
    if (!found)
        return;
    auto [bar, cell] = *found;
    // At rest, the new chord starts on the beat that was clicked; in motion, it replaces the one that sounds.
    const BeatGrid& grid = m_layout.chart().grid;
    const double beat = std::floor(grid.beatAt(m_bench.cursor.time() + timeTolerance));
    const int skipped =
        m_bench.player.isPlaying() ? 0 : std::clamp(int(beat - std::round(grid.beatAt(cell.start))), 0, cell.beats - 1);
    cell.start = skipped > 0 ? grid.timeAt(beat) : cell.start;
    cell.beat += skipped;
    cell.beats -= skipped;
    reveal(m_layout.barBox(bar));
    m_editor->begin(cell, toViewport().mapRect(m_layout.cellBox(bar, cell)).toRect(), letters);
}

void ChartSheet::editCue() {
    const auto found = cellAt(m_bench.cursor.time());
    if (!found)
        return;
    const Bar bar = m_layout.chart().bars[found->first];
    auto* text = new QLineEdit(bar.cue);
    text->setMinimumWidth(280);
    auto* form = new QFormLayout;
    form->addRow(tr("Above bar %1").arg(bar.number), text);
    askWithForm(this, tr("Cue"), form, [&] {
        m_bench.document.edit(tr("Write a cue"), [&](Project& project) { setCue(project.cues, bar, text->text()); });
    });
}

void ChartSheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().background);
    const QList<Bar>& bars = m_layout.chart().bars;
    if (bars.isEmpty()) {
        const bool waits = m_bench.loader.isBusy() || m_practice.isBusy() || m_bench.project().lanes.isEmpty();
        painter.setPen(theme().dimText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         waits ? tr("Listening for the chords…")
                               : tr("There are no chords here. They can be typed in the Timeline."));
        return;
    }
    painter.setTransform(toViewport());
    if (const auto loop = m_bench.player.loop()) {
        for (const Bar& bar : overlapping(bars, {loop->start + 0.02, loop->end - 0.02})) {
            const QRectF box = m_layout.barBox(int(&bar - bars.constData()));
            painter.fillRect(box, withAlpha(theme().warning, 0.12));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 2)), theme().warning);
        }
    }
    if (const auto cell = cellAt(m_bench.cursor.time())) {
        const Bar& bar = bars[cell->first];
        Cell beat;
        beat.beat = std::clamp(m_beat - qRound(m_layout.chart().grid.beatAt(bar.start)), 0, bar.beats - 1);
        beat.beats = 1;
        const QRectF box = m_layout.cellBox(cell->first, beat);
        painter.fillRect(m_layout.barBox(cell->first), withAlpha(theme().accent, 0.2));
        painter.fillRect(QRectF(box.bottomLeft(), QSizeF(box.width(), 3)), theme().accent);
    }
    const QRectF shown = toViewport().inverted().mapRect(QRectF(viewport()->rect()));
    m_layout.draw(painter, shown.top(), shown.bottom(), theme().inks());
}

void ChartSheet::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ChartSheet::mousePressEvent(QMouseEvent* event) {
    m_pressedBar.reset();
    m_pressedAt = event->pos();
    if (const auto chord = m_layout.diagramAt(toViewport().inverted().map(event->position()))) {
        m_practice.nextVoicing(*chord);
    } else if (const auto time = timeAt(event->position())) {
        m_pressedBar = indexAt(m_layout.chart().bars, *time);
        m_bench.cursor.clearSelection();
        m_bench.cursor.seek(*time);
    }
}

void ChartSheet::mouseMoveEvent(QMouseEvent* event) {
    const QList<Bar>& bars = m_layout.chart().bars;
    const auto bar = indexAt(bars, timeAt(event->position()).value_or(-1));
    if (!bar || !m_pressedBar || *m_pressedBar >= bars.size() ||
        (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    const TimeRange loop{bars[std::min(*bar, *m_pressedBar)].start, bars[std::max(*bar, *m_pressedBar)].end};
    if (m_bench.player.loop() != loop)
        m_bench.player.setLoop(loop);
}

void ChartSheet::mouseDoubleClickEvent(QMouseEvent* event) {
    if (timeAt(event->position()))
        correct();
    else
        mousePressEvent(event);
}

void ChartSheet::contextMenuEvent(QContextMenuEvent* event) {
    const auto found = cellAt(m_bench.cursor.time());
    if (!found)
        return;
    QMenu menu;
    const Chart& chart = m_layout.chart();
    const Key key = chart.bars[found->first].key;
    for (const Alternative& alternative : m_bench.editor.alternatives()) {
        const Chord written = key.spelled(alternative.chord.transposed(chart.options.shift()));
        menu.addAction(symbolOf(written, key, chart.options.style, chart.options.naming).text(),
                       [this, cell = found->second, alternative] { m_bench.editor.label(cell, alternative.chord); });
    }
    menu.addSeparator();
    for (QAction* action : actions())
        if (action->property("inContextMenu").toBool())
            menu.addAction(action);
    menu.exec(event->globalPos());
}

void ChartSheet::keyPressEvent(QKeyEvent* event) {
    const QString letter = event->text().toUpper();
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const BeatGrid& grid = m_layout.chart().grid;
    if (plain && letter.size() == 1 && u"ABCDEFGHN"_qs.contains(letter)) {
        correct(event->text());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F2) {
        correct();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int beats = Chart::barsInRow * grid.beatsPerBar() * (event->key() == Qt::Key_Up ? -1 : 1);
        m_bench.cursor.seek(std::max(0.0, grid.timeAt(m_beat + beats) + timeTolerance));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void ChartSheet::arrange() {
    constexpr double naturalWidth = 900;
    m_scale = std::clamp(viewport()->width() / naturalWidth, 0.85, 2.5);
    m_layout = ChartLayout(m_practice.chart(), std::max(200.0, viewport()->width() / m_scale - 2 * margin));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(
        std::max(0, int(m_scale * (m_layout.height() + 2 * margin)) - viewport()->height()));
    viewport()->update();
}

void ChartSheet::follow() {
    const auto beat = int(std::floor(m_layout.chart().grid.beatAt(m_bench.cursor.time() + timeTolerance)));
    if (std::exchange(m_beat, beat) == beat || !isVisible())
        return;
    // Two more rows stay in view for reading ahead, but nothing moves under the mouse or the editor.
    const auto cell = cellAt(m_bench.cursor.time());
    if (cell && m_editor->isHidden() && QApplication::mouseButtons() == Qt::NoButton)
        reveal(m_layout.barBox(cell->first).adjusted(0, 0, 0, m_bench.player.isPlaying() ? 130 : 0));
    viewport()->update();
}

void ChartSheet::reveal(const QRectF& box) {
    const QRectF shown = toViewport().mapRect(box);
    if (shown.top() < 0 || shown.bottom() > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + int(shown.top()) - viewport()->height() / 4);
}

QTransform ChartSheet::toViewport() const {
    return QTransform::fromTranslate(0, -verticalScrollBar()->value())
        .scale(m_scale, m_scale)
        .translate(margin, margin);
}

std::optional<double> ChartSheet::timeAt(QPointF point) const {
    const auto time = m_layout.timeAt(toViewport().inverted().map(point));
    return time ? std::optional(*time + timeTolerance) : std::nullopt;
}

std::optional<std::pair<int, Cell>> ChartSheet::cellAt(double time) const {
    const QList<Bar>& bars = m_layout.chart().bars;
    const auto bar = indexAt(bars, time + timeTolerance);
    const auto cell = bar ? indexAt(bars[*bar].cells, time + timeTolerance) : std::nullopt;
    return bar && cell ? std::optional(std::pair(*bar, bars[*bar].cells[*cell])) : std::nullopt;
}

} // namespace chordline::ui
