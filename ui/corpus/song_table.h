#pragma once

#include "ui/document/corpus_document.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace chordline::ui {

/// A row for each song of the corpus, with its scores and a strip of its errors.
class SongTable : public QTableView {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Song,
        Group,
        Progress,
        Root,
        MajMin,
        Sevenths,
        Boundaries,
        Second,
        Errors,
        Remark,
        ColumnCount
    };

    explicit SongTable(const CorpusDocument& corpus);

    /// The name of a split or album shows just that group; other text is looked for in every column.
    void setFilter(const QString& text);
    /// As indices into the corpus, in the order shown.
    QList<int> shownSongs() const;
    /// Negative for none.
    int currentSong() const { return m_sorted.mapToSource(currentIndex()).row(); }

private:
    QSortFilterProxyModel m_sorted;
};

} // namespace chordline::ui
