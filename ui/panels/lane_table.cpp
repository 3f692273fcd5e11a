#include "ui/panels/lane_table.h"

#include "core/formats/text_fields.h"
#include "core/harmony/name_reading.h"
#include "core/support/error.h"
#include "core/timeline/edits.h"
#include "ui/support/names.h"
#include "ui/support/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace chordline::ui {
namespace {

enum Column : std::uint8_t { StartColumn, EndColumn, ChordColumn, StatusColumn, NoteColumn, ColumnCount };

class LaneModel : public QAbstractTableModel {
public:
    LaneModel(Workbench& bench, QObject* parent) : QAbstractTableModel(parent), m_bench(bench) {
        connect(&bench.cursor, &Cursor::targetChanged, this, &LaneModel::reload);
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return int(m_segments.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QStringList titles{LaneTable::tr("Start"), LaneTable::tr("End"), LaneTable::tr("Chord"),
                                 LaneTable::tr("Status"), LaneTable::tr("Note")};
        return role == Qt::DisplayRole && orientation == Qt::Horizontal
                   ? titles[section]
                   : QAbstractTableModel::headerData(section, orientation, role);
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) |
               (index.column() == StatusColumn ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Segment& segment = m_segments[index.row()];
        if (role == Qt::CheckStateRole && index.column() == StatusColumn)
            return segment.checked ? Qt::Checked : Qt::Unchecked;
        if (role != Qt::DisplayRole && role != Qt::EditRole)
            return {};
        const QStringList cells{QString::number(segment.start, 'f', 3), QString::number(segment.end, 'f', 3),
                                segment.chord.label(), segmentStatus(segment), segment.note};
        return cells[index.column()];
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        // Leaving a cell as it was must not round its time.
        if (value == data(index, role))
            return false;
        try {
            change(m_segments.value(index.row()), Column(index.column()), value);
            return true;
        } catch (const Error& error) {
            emit m_bench.editor.said(error.message());
            return false;
        }
    }

private:
    void change(const Segment& segment, Column column, const QVariant& value) {
        ChordEditor& editor = m_bench.editor;
        if (column == ChordColumn) {
            editor.label(segment, readChordName(value.toString(), m_bench.preferences.naming()));
        } else if (column == NoteColumn) {
            editor.setNote(segment, value.toString());
        } else if (column == StatusColumn) {
            editor.setChecked(segment, value.toInt() == Qt::Checked);
        } else {
            const auto time = parseSeconds(value.toString());
            if (!time)
                throw Error(LaneTable::tr("“%1” is not a time").arg(value.toString()));
            editor.edit(LaneTable::tr("Move boundary"), [&](Segments& lane) {
                if (*time > m_bench.project().duration() ||
                    moveBoundary(lane, column == StartColumn ? segment.start : segment.end, *time) != *time)
                    throw Error(LaneTable::tr("A boundary cannot move past the next one, or out of the song."));
            });
        }
    }

    void reload() {
        const Segments& segments = m_bench.cursor.segments();
        if (segments == m_segments)
            return;
        const bool sameRows = segments.size() == m_segments.size();
        if (!sameRows)
            beginResetModel();
        m_segments = segments;
        if (sameRows)
            emit dataChanged(index(0, 0), index(int(segments.size()) - 1, ColumnCount - 1));
        else
            endResetModel();
    }

    Workbench& m_bench;
    Segments m_segments;
};

} // namespace

LaneTable::LaneTable(Workbench& bench) : m_bench(bench) {

    setModel(new LaneModel(bench, this));
    setUpTable(*this, tr("The lane as a table"));
    horizontalHeader()->resizeSection(StatusColumn, 210);

    connect(&bench.cursor, &Cursor::targetChanged, this, &LaneTable::followCursor);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (!m_following && index.isValid() && hasFocus())
            m_bench.cursor.goToChord(m_bench.cursor.segments()[index.row()].middle());
    });
}

void LaneTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    followCursor();
}

void LaneTable::followCursor() {
    const auto row = chordline::indexAt(m_bench.cursor.segments(), m_bench.cursor.target().start);
    if (!isVisible() || !row || state() == EditingState || *row == currentIndex().row())
        return;
    const QScopedValueRollback following(m_following, true);
    setCurrentIndex(model()->index(*row, std::max(0, currentIndex().column())));
}

} // namespace chordline::ui
