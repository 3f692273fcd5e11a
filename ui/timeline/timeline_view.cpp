#include "ui/timeline/timeline_view.h"

#include "ui/support/theme.h"
#include "ui/support/widgets.h"
#include "ui/timeline/chord_row.h"
#include "ui/timeline/chroma_row.h"
#include "ui/timeline/difference_row.h"
#include "ui/timeline/overview_row.h"
#include "ui/timeline/ruler_row.h"
#include "ui/timeline/sections_row.h"
#include "ui/timeline/spectrum_row.h"
#include "ui/timeline/waveform_row.h"

#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>

namespace chordline::ui {
namespace {

constexpr int titleWidth = 132;
constexpr int outerMargin = 12;
constexpr double openingSeconds = 24;

void paintTitle(QPainter& painter, const Row& row) {
    QRectF box(outerMargin + 2, row.area().top(), titleWidth - outerMargin - 6, row.area().height());
    const auto draw = [&](const QString& text, Qt::Alignment alignment) {
        painter.drawText(box, int(alignment), painter.fontMetrics().elidedText(text, Qt::ElideRight, int(box.width())));
    };
    if (row.isCurrent())
        painter.fillRect(QRectF(3, box.top() + 6, 3, box.height() - 12), theme().accent);
    const QString subtitle = row.subtitle();
    painter.setFont(scaledFont(0.92, subtitle.isEmpty() ? QFont::Normal : QFont::DemiBold));
    painter.setPen(row.isCurrent() ? theme().text : theme().dimText);
    if (subtitle.isEmpty()) {
        draw(row.title(), Qt::AlignVCenter);
        return;
    }
    box.setHeight(box.height() / 2);
    draw(row.title(), Qt::AlignBottom);
    box.moveTop(box.bottom() + 1);
    painter.setFont(scaledFont(0.82));
    painter.setPen(theme().dimText);
    draw(subtitle, Qt::AlignTop);
}

} // namespace

TimelineView::TimelineView(Workbench& bench, const ActionTable& actions) : m_bench(bench), m_actions(actions) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&bench.document, &Document::replaced, this, [this] {
        updateRows();
        m_axis.jumpTo({0, openingSeconds});
    });
    connect(&bench.document, &Document::changed, this, &TimelineView::updateRows);
    connect(&bench.preferences, &Preferences::changed, this, &TimelineView::updateRows);
    connect(&bench.comparison, &Comparison::changed, this, &TimelineView::updateRows);
    connect(&bench.aligner, &Aligner::changed, this, &TimelineView::invalidate);
    connect(&bench.language, &Language::changed, this, &TimelineView::invalidate);
    connect(&m_axis, &TimeAxis::changed, this, &TimelineView::invalidate);
    connect(&bench.player, &Player::changed, this, &TimelineView::invalidate);
    connect(&bench.learner, &Learner::changesChanged, this, &TimelineView::invalidate);
    connect(&bench.cursor, &Cursor::targetChanged, this, &TimelineView::invalidate);
    connect(&bench.cursor, &Cursor::timeChanged, this, &TimelineView::movePlayhead);
    connect(&bench.cursor, &Cursor::navigated, this, [this] {
        m_axis.reveal(m_bench.cursor.focus());
        for (const auto& row : m_rows)
            if (row->isCurrent())
                emit currentRowAt(int(row->area().center().y()));
    });
    updateRows();
}

const Row* TimelineView::row(const QString& title) const {
    const auto found = std::ranges::find_if(m_rows, [&](const auto& row) { return row->title() == title; });
    return found == m_rows.end() ? nullptr : found->get();
}

void TimelineView::showDraft(const std::optional<Draft>& draft) {
    m_draft = draft;
    invalidate();
}

void TimelineView::updateRows() {
    const Project& project = m_bench.project();
    m_axis.setDuration(project.duration());
    invalidate();
    QList<int> plan{int(m_bench.preferences.showsChroma()), int(m_bench.preferences.showsSpectrum()),
                    m_bench.comparison.reference()};
    for (int lane = 0; lane < project.lanes.size(); ++lane)
        if (project.shows(project.lanes[lane]))
            plan << lane;
    if (std::exchange(m_plan, plan) == plan)
        return;

    m_drag = {};
    m_rows.clear();
    const RowContext context{m_bench, m_axis, m_actions};
    m_rows.push_back(std::make_unique<OverviewRow>(context));
    m_rows.push_back(std::make_unique<SectionsRow>(context));
    m_rows.push_back(std::make_unique<RulerRow>(context));
    m_rows.push_back(std::make_unique<WaveformRow>(context));
    if (m_bench.preferences.showsChroma())
        for (const int band : {Chroma::treble, Chroma::bass})
            m_rows.push_back(std::make_unique<ChromaRow>(context, band));
    if (m_bench.preferences.showsSpectrum())
        m_rows.push_back(std::make_unique<SpectrumRow>(context));
    for (const int lane : plan.mid(3)) {
        m_rows.push_back(std::make_unique<ChordRow>(context, lane, m_draft));
        if (lane == m_bench.comparison.reference())
            m_rows.push_back(std::make_unique<DifferenceRow>(context));
    }
    layOutRows();
}

void TimelineView::layOutRows() {
    // Room is kept for the first lane, so that nothing jumps when the chords arrive.
    int needed = outerMargin + (m_plan.size() > 3 ? 0 : 76);
    int stretch = 0;
    for (const auto& row : m_rows) {
        needed += row->height().least + row->height().gapBelow;
        stretch += row->height().stretch;
    }
    setMinimumSize(420, needed);
    std::vector<int> heights(m_rows.size());
    int spare = std::max(0, height() - needed);
    for (std::size_t index = m_rows.size(); index-- > 0;) {
        const Row::Height wanted = m_rows[index]->height();
        const int extra =
            wanted.stretch == 0 ? 0 : std::min(spare * wanted.stretch / stretch, wanted.most - wanted.least);
        heights[index] = wanted.least + extra;
        spare -= extra;
        stretch -= wanted.stretch;
    }
    const int rowWidth = width() - titleWidth - outerMargin;
    m_axis.setPixels(titleWidth, rowWidth);
    int top = outerMargin;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        m_rows[index]->setArea(QRect(titleWidth, top, rowWidth, heights[index]));
        top += heights[index] + m_rows[index]->height().gapBelow;
    }
    invalidate();
}

void TimelineView::invalidate() {
    m_changed = true;
    m_cache = {};
    update();
}

void TimelineView::paintRows(QPainter& painter) const {
    painter.fillRect(rect(), theme().background);
    for (const auto& row : m_rows) {
        paintTitle(painter, *row);
        painter.save();
        painter.setFont(font());
        painter.setClipRect(row->area());
        row->paint(painter);
        painter.restore();
    }
}

const QPixmap& TimelineView::cachedRows() {
    if (m_cache.isNull() || m_cache.devicePixelRatio() != devicePixelRatioF()) {
        m_cache = QPixmap(size() * devicePixelRatioF());
        m_cache.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_cache);
        paintRows(painter);
    }
    return m_cache;
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (std::exchange(m_changed, false))
        paintRows(painter);
    else
        painter.drawPixmap(0, 0, cachedRows());
    m_playhead = playheadRegion();
    for (const QRect& part : m_playhead)
        painter.fillRect(part, theme().text);
}

QRegion TimelineView::playheadRegion() const {
    QRegion region;
    for (const auto& row : m_rows) {
        const QRect area = row->area().toRect();
        const double x = row->playheadX();
        const int gap = row == m_rows.front() ? 0 : row->height().gapBelow;
        if (x >= area.left() - 1 && x <= area.right() + 1)
            region += QRect(int(x), area.top(), 2, area.height() + gap);
    }
    return region;
}

void TimelineView::movePlayhead() {
    const double time = m_bench.cursor.time();
    const double before = std::exchange(m_lastTime, time);
    // The view follows only a playhead that was in it, and never pulls away from under a drag or a chord being typed.
    if (m_bench.player.isPlaying() && m_axis.view().contains(before) && !m_drag.move && !m_draft)
        m_axis.reveal({time, time});
    update(m_playhead + playheadRegion());
}

Row* TimelineView::rowAt(double y) const {
    for (const auto& row : m_rows)
        if (y >= row->area().top() && y < row->area().bottom() + row->height().gapBelow)
            return row.get();
    return nullptr;
}

void TimelineView::abandonDrag() {
    m_drag = {};
    m_bench.document.endPreview();
}

bool TimelineView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Row* row = rowAt(help->y());
        QToolTip::showText(
            help->globalPos(),
            row ? plainToolTip(help->x() < titleWidth ? row->title() : row->toolTipAt(help->pos())) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && m_drag.move &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        abandonDrag();
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture)
            m_axis.zoom(1 + pinch->value(), m_axis.timeAt(pinch->position().x()));
    }
    return QWidget::event(event);
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    layOutRows();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    // Do, Re and Mi would collide with the letters of commands, so with those names only Enter starts typing.
    const bool startsChord =
        event->text().size() == 1 && QStringView(u"abcdefghnx").contains(event->text()[0].toLower());
    if (startsChord && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
        m_bench.preferences.naming() != NoteNaming::Solfege)
        emit typed(event->text());
    else
        QWidget::keyPressEvent(event);
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_axis.zoom(std::pow(1.3, turn.y() / 120.0), m_axis.timeAt(event->position().x()));
    else if (event->position().x() < titleWidth)
        event->ignore();
    else if (!event->pixelDelta().isNull())
        m_axis.scroll(-event->pixelDelta().x() - event->pixelDelta().y(), false);
    else
        m_axis.scroll(-turn.x() - turn.y(), true);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    abandonDrag();
    m_pressPoint = event->position();
    m_dragged = false;
    Row* row = rowAt(m_pressPoint.y());
    if (event->button() == Qt::MiddleButton)
        m_drag.move = [this, grip = m_axis.timeAt(m_pressPoint.x())](double x, Qt::KeyboardModifiers /*held*/) {
            m_axis.scroll(m_axis.xAt(grip) - x, false);
        };
    else if (event->button() == Qt::LeftButton && row && m_pressPoint.x() < titleWidth)
        row->pressTitle();
    else if (event->button() == Qt::LeftButton && row)
        m_drag = row->press(m_pressPoint, event->modifiers());
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!m_drag.move) {
        const Row* row = rowAt(point.y());
        setCursor(row && point.x() >= titleWidth && row->hasHandleAt(point) ? Qt::SplitHCursor : Qt::ArrowCursor);
        return;
    }
    m_dragged = m_dragged || std::abs(point.x() - m_pressPoint.x()) >= 3;
    if (!m_dragged)
        return;
    const double beyond = point.x() - std::clamp<double>(point.x(), titleWidth, width() - outerMargin);
    if (beyond != 0 && event->buttons() == Qt::LeftButton)
        m_axis.scroll(beyond / 2, false);
    const Drag drag = m_drag;
    drag.move(point.x(), event->modifiers());
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const Drag drag = std::exchange(m_drag, {}); drag.release)
        drag.release(m_dragged);
    m_bench.document.endPreview();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    Row* row = rowAt(event->position().y());
    if (row && event->button() == Qt::LeftButton && (event->position().x() >= titleWidth || row->isCurrent()))
        row->doubleClick(event->position());
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    QPointF point = event->pos();
    for (const auto& row : m_rows)
        if (event->reason() == QContextMenuEvent::Keyboard && row->isCurrent())
            point = {m_axis.xAt(m_bench.cursor.target().middle()), row->area().center().y()};
    QMenu menu(this);
    if (Row* row = rowAt(point.y()); row && (point.x() >= titleWidth || !row->subtitle().isEmpty()))
        row->fillMenu(menu, point);
    if (!menu.isEmpty())
        menu.exec(mapToGlobal(point.toPoint()));
}

} // namespace chordline::ui
