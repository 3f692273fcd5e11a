#include "ui/corpus/song_table.h"

#include "ui/support/theme.h"
#include "ui/support/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace chordline::ui {
namespace {

constexpr int sortRole = Qt::UserRole;
constexpr int songRole = Qt::UserRole + 1;

const TrackResult& resultOf(const CorpusDocument& corpus, int slot, int song) {
    static const TrackResult none;
    return slot < corpus.systems().size() ? corpus.systems()[slot].results[song] : none;
}

QString remarkOn(const Track& track, const TrackResult& result) {
    if (track.source.isEmpty() || track.labels.isEmpty())
        return track.labels.isEmpty() ? SongTable::tr("Unpaired: no labels")
                                      : (result.chords ? QString() : SongTable::tr("Unpaired: no recording"));
    if (!result.suspicion)
        return result.error;
    return std::abs(result.suspicion->semitones) == 1 ? SongTable::tr("Flagged: tuning a semitone out?")
                                                      : SongTable::tr("Flagged: labels misaligned?");
}

class SongModel : public QAbstractTableModel {
public:
    SongModel(const CorpusDocument& corpus, QObject* parent) : QAbstractTableModel(parent), m_corpus(corpus) {
        connect(&corpus, &CorpusDocument::reset, this, [this] {
            beginResetModel();
            endResetModel();
        });
        connect(&corpus, &CorpusDocument::songChanged, this,
                [this](int song) { emit dataChanged(index(song, 0), index(song, SongTable::ColumnCount - 1)); });
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return int(m_corpus.corpus().tracks.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return SongTable::ColumnCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        return QStringList{SongTable::tr("Song"),   SongTable::tr("Group"),         SongTable::tr("Labelled"),
                           SongTable::tr("Root"),   SongTable::tr("Maj/min"),       SongTable::tr("Sevenths"),
                           SongTable::tr("Bounds"), SongTable::tr("Other maj/min"), SongTable::tr("Errors"),
                           SongTable::tr("Remark")}[section];
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == songRole)
            return index.row();
        if (role != Qt::DisplayRole && role != sortRole && role != Qt::ToolTipRole)
            return {};
        QVariant value = valueAt(index.row(), SongTable::Column(index.column()));
        if (role == sortRole)
            return value.isValid() ? value : 2.0;
        const QString text =
            value.typeId() == QMetaType::Double
                ? QLocale().toString(100 * value.toDouble(), 'f', index.column() == SongTable::Progress ? 0 : 1)
                : value.toString();
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

private:
    QVariant valueAt(int song, SongTable::Column column) const {
        const Track& track = m_corpus.corpus().tracks[song];
        const TrackResult& result = resultOf(m_corpus, column == SongTable::Second ? 1 : 0, song);
        if (column == SongTable::Song || column == SongTable::Remark)
            return column == SongTable::Song ? track.title() : remarkOn(track, result);
        if (column == SongTable::Group)
            return track[u"split"_qs].isEmpty() ? track[u"album"_qs] : track[u"split"_qs];
        if (column == SongTable::Progress)
            return m_corpus.progressOf(song);
        if (!result.chords || column == SongTable::Errors)
            return {};
        if (column == SongTable::Boundaries)
            return result.chords->segmentation();
        return (*result.chords)[column == SongTable::Root
                                    ? Measure::Root
                                    : (column == SongTable::Sevenths ? Measure::Sevenths : Measure::MajMin)];
    }

    const CorpusDocument& m_corpus;
};

class ErrorStrip : public QStyledItemDelegate {
public:
    ErrorStrip(const CorpusDocument& corpus, QObject* parent) : QStyledItemDelegate(parent), m_corpus(corpus) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const std::vector<Overlap>& pieces = resultOf(m_corpus, 0, index.data(songRole).toInt()).overlaps;
        const QRectF strip = option.rect.adjusted(2, 6, -6, -6);
        if (pieces.empty())
            return;
        painter->fillRect(strip, theme().raised);
        const double scale = strip.width() / pieces.back().end;
        for (const Overlap& piece : pieces)
            if (piece.kind != ErrorKind::None)
                painter->fillRect(QRectF(strip.left() + scale * piece.start, strip.top(),
                                         scale * (piece.end - piece.start), strip.height()),
                                  errorColour(piece.kind));
    }

private:
    const CorpusDocument& m_corpus;
};

} // namespace

SongTable::SongTable(const CorpusDocument& corpus) {
    m_sorted.setSourceModel(new SongModel(corpus, this));
    m_sorted.setSortRole(sortRole);
    m_sorted.setFilterKeyColumn(-1);
    m_sorted.setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(&m_sorted);
    setItemDelegateForColumn(Errors, new ErrorStrip(corpus, this));
    setUpTable(*this, tr("Songs"));
    setSelectionBehavior(SelectRows);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    const std::array widths{220, 90, 74, 62, 74, 78, 68, 112, 250};
    for (int column = 0; column < int(widths.size()); ++column)
        setColumnWidth(column, std::max(widths[column], horizontalHeader()->sectionSizeHint(column)));
    connect(&corpus, &CorpusDocument::reset, this,
            [this, &corpus] { setColumnHidden(Second, corpus.systems().size() < 2); });
}

void SongTable::setFilter(const QString& text) {
    const QAbstractItemModel& songs = *m_sorted.sourceModel();
    const bool isGroup = !text.isEmpty() &&
                         !songs.match(songs.index(0, Group), Qt::DisplayRole, text, 1, Qt::MatchFixedString).isEmpty();
    m_sorted.setFilterKeyColumn(isGroup ? Group : -1);
    m_sorted.setFilterFixedString(text);
}

QList<int> SongTable::shownSongs() const {
    QList<int> songs;
    for (int row = 0; row < m_sorted.rowCount(); ++row)
        songs << m_sorted.index(row, 0).data(songRole).toInt();
    return songs;
}

} // namespace chordline::ui
