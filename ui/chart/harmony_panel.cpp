#include "ui/chart/harmony_panel.h"

#include "core/harmony/vocabulary.h"
#include "ui/chart/practice.h"
#include "ui/support/theme.h"
#include "ui/support/widgets.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace chordline::ui {
namespace {

/// Major chords outside, and each one's relative minor inside. Area shows the share of time.
class FifthsCircle : public QWidget {
public:
    explicit FifthsCircle(Practice& practice) : m_practice(practice) {
        setFixedHeight(216);
        setAccessibleName(Text::tr("The song's chords on the circle of fifths"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().line);
        for (const double ring : {outerRing, innerRing})
            painter.drawEllipse(QRectF(rect()).center(), ring, ring);
        painter.setBrush(theme().line);
        for (int triad = 0; triad < ellisNoChord; ++triad)
            painter.drawEllipse(placeOf(chordOfEllisClass(triad)), 2, 2);
        for (const ChordShare& share : m_practice.harmony().shares) {
            const double radius = radiusOf(share);
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(theme().chordColour(share.triad), 0.55));
            painter.drawEllipse(placeOf(share.triad), radius, radius);
            painter.setPen(theme().text);
            drawCentredSymbol(painter, {placeOf(share.triad) - QPointF(18, 6), QSizeF(36, 12)}, share.symbol);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        for (const ChordShare& share : m_practice.harmony().shares)
            if (QLineF(event->position(), placeOf(share.triad)).length() < std::max(12.0, radiusOf(share)))
                return m_practice.goToNext(share.places);
    }

private:
    static constexpr double outerRing = 82;
    static constexpr double innerRing = 48;

    static double radiusOf(const ChordShare& share) { return std::clamp(38 * std::sqrt(share.share), 5.0, 25.0); }

    QPointF placeOf(const Chord& triad) const {
        const bool minor = ellisClass(triad) >= 12;
        const double angle = 90 - 30 * (triad.root.fifths - (minor ? 3 : 0));
        return QRectF(rect()).center() + QLineF::fromPolar(minor ? innerRing : outerRing, angle).p2();
    }

    Practice& m_practice;
};

void listFindings(QTreeWidget& tree, const HarmonySummary& harmony) {
    tree.clear();
    const auto addGroup = [&](const QString& title, bool isEmpty) {
        auto* group = new QTreeWidgetItem(&tree, {title, isEmpty ? Text::tr("none") : QString()});
        group->setFont(0, scaledFont(1, QFont::DemiBold));
        return group;
    };
    const auto addItem = [](QTreeWidgetItem* group, const QStringList& cells, const QList<TimeRange>& places) {
        (new QTreeWidgetItem(group, cells))->setData(0, Qt::UserRole, QVariant::fromValue(places));
    };
    for (const auto& [title, findings] : {std::pair{Text::tr("Recurring progressions"), harmony.progressions},
                                          {Text::tr("From outside the key"), harmony.outsideKey},
                                          {Text::tr("Changes of key"), harmony.keyChanges}}) {
        QTreeWidgetItem* group = addGroup(title, findings.isEmpty());
        for (const auto& [text, places] : findings)
            addItem(group,
                    {text, places.size() == 1 ? clockText(places.first().start, 0) : u"%1×"_qs.arg(places.size())},
                    places);
    }
    QTreeWidgetItem* group = addGroup(Text::tr("Share of the time"), harmony.shares.isEmpty());
    for (const ChordShare& share : harmony.shares)
        addItem(group, {share.symbol.text(), u"%1%"_qs.arg(qRound(100 * share.share))}, share.places);
    tree.expandAll();
}

} // namespace

QWidget* makeHarmonyPanel(Practice& practice) {
    auto* circle = new FifthsCircle(practice);
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(Text::tr("Harmony"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setIndentation(10);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setFocusPolicy(Qt::TabFocus);
    tree->setMinimumHeight(60);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto go = [&practice](const QTreeWidgetItem* item) {
        practice.goToNext(item->data(0, Qt::UserRole).value<QList<TimeRange>>());
    };
    QObject::connect(tree, &QTreeWidget::itemClicked, tree, go);
    QObject::connect(tree, &QTreeWidget::itemActivated, tree, [go, tree](const QTreeWidgetItem* item) {
        if (tree->hasFocus())
            go(item);
    });
    QObject::connect(&practice, &Practice::changed, tree, [&practice, tree, circle] {
        listFindings(*tree, practice.harmony());
        circle->update();
    });

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(circle);
    column->addWidget(tree, 1);
    return panel;
}

} // namespace chordline::ui
