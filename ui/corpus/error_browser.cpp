#include "ui/corpus/error_browser.h"

#include "ui/support/theme.h"
#include "ui/support/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QTabWidget>
#include <QTableWidget>
#include <QVBoxLayout>

namespace chordline::ui {
namespace {

QWidget* stacked(QWidget* top, QWidget* rest) {
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins(8, 6, 0, 0);
    layout->addWidget(top);
    layout->addWidget(rest, 1);
    return both;
}

/// Fills a share of its cell from the left.
QBrush bar(const QColor& colour, double share) {
    QLinearGradient gradient(share, 0, share + 0.001, 0);
    gradient.setCoordinateMode(QGradient::ObjectMode);
    gradient.setStops({{0, colour}, {1, Qt::transparent}});
    return gradient;
}

} // namespace

ErrorBrowser::ErrorBrowser(const CorpusDocument& corpus)
    : m_corpus(corpus), m_tabs(new QTabWidget), m_boundaries(new PlotView(tr("Boundaries"))),
      m_scatter(new PlotView(tr("Two systems"))), m_verdict(plainLabel()), m_passagesTitle(plainLabel({}, "dim")),
      m_passages(new QListWidget) {
    for (const ErrorTable& table : errorTables({})) {
        auto* grid = m_grids.emplace_back(new QTableWidget(int(table.rows.size()), int(table.columns.size())));
        setUpTable(*grid, table.title);
        grid->setEditTriggers(QTableWidget::NoEditTriggers);
        grid->setAlternatingRowColors(false);
        // A highlight would cover the bar, so there the focus alone marks the cell.
        if (!table.byRow)
            grid->setSelectionMode(QTableWidget::NoSelection);
        grid->setVerticalHeaderLabels(table.rows);
        grid->setHorizontalHeaderLabels(table.columns);
        grid->verticalHeader()->show();
        grid->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        grid->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 1);
        grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        connect(grid, &QTableWidget::currentCellChanged, this, [this, index = m_tabs->count()](int row, int column) {
            if (row >= 0 && index < m_tables.size())
                listPassages(m_tables[index], row, column);
        });
        m_tabs->addTab(grid, table.title);
    }
    m_tabs->addTab(m_boundaries, m_boundaries->accessibleName());
    m_tabs->addTab(stacked(m_verdict, m_scatter), m_scatter->accessibleName());
    m_tabs->setDocumentMode(true);
    m_passages->setAccessibleName(tr("Passages"));
    m_passages->setFrameShape(NoFrame);
    m_passagesTitle->setWordWrap(true);
    addWidget(m_tabs);
    addWidget(stacked(m_passagesTitle, m_passages));
    setSizes({860, 420});
    keepLayout(*this, u"errors"_qs);

    const auto choose = [this] {
        if (const auto row = std::size_t(m_passages->currentRow()); row < m_listed.size())
            emit passageChosen(m_listed[row].first, m_listed[row].second.range());
    };
    connect(m_passages, &QListWidget::itemClicked, this, choose);
    connect(m_passages, &QListWidget::itemActivated, this, choose);
    connect(m_scatter, &PlotView::pointClicked, this,
            [this](int point) { emit passageChosen(m_scattered[point], {}); });
    connect(&corpus, &CorpusDocument::finished, this, &ErrorBrowser::refresh);
    connect(&corpus, &CorpusDocument::reset, this, &ErrorBrowser::refresh);
    hide();
}

void ErrorBrowser::refresh() {
    setVisible(!m_corpus.systems().isEmpty());
    m_tables.clear();
    m_listed.clear();
    m_passages->clear();
    m_scatter->setPlot({});
    m_passagesTitle->setText(tr(
        "Click a cell to list its passages. In a matrix, each row is a chord of the reference, and adds up to 100%."));
    m_job.cancel();
    if (m_corpus.systems().isEmpty())
        return;
    m_job.start(tr("Counting errors"), [this, systems = m_corpus.systems()](const chordline::Progress& /*progress*/) {
        SystemComparison both(systems[0].results, systems.value(1).results, Measure::MajMin);
        both.plot.xTitle = systems[0].name;
        both.plot.yTitle = systems.value(1).name;
        return
            [this, both, tables = errorTables(systems[0].results), histogram = boundaryHistogram(systems[0].results)] {
                m_tables = tables;
                for (int index = 0; index < tables.size(); ++index)
                    fill(*m_grids[index], tables[index]);
                m_boundaries->setPlot(histogram);
                m_scattered = both.songs;
                m_scatter->setPlot(both.songs.empty() ? Plot() : both.plot);
                m_verdict->setText(both.songs.empty()
                                       ? tr("Choose a second system under Compare With.")
                                       : tr("Maj/min of %4 less that of %5: %L1 points (95% interval %L2 to %L3)")
                                             .arg(both.difference, 0, 'f', 1)
                                             .arg(both.low, 0, 'f', 1)
                                             .arg(both.high, 0, 'f', 1)
                                             .arg(both.plot.yTitle, both.plot.xTitle));
            };
    });
}

void ErrorBrowser::fill(QTableWidget& grid, const ErrorTable& table) {
    grid.setCurrentCell(-1, -1);
    double largest = 1;
    for (int row = 0; row < table.rows.size(); ++row)
        largest = std::max(largest, table.percent(row, 0));
    for (int row = 0; row < table.rows.size(); ++row) {
        for (int column = 0; column < table.columns.size(); ++column) {
            const double percent = table.percent(row, column);
            auto* cell = new QTableWidgetItem(percent < 0.05 ? QString() : QLocale().toString(percent, 'f', 1));
            cell->setBackground(table.byRow ? withAlpha(theme().accent, 0.6 * std::sqrt(percent / 100))
                                            : bar(withAlpha(errorColour(ErrorKind(row)), 0.45), percent / largest));
            cell->setToolTip(tr("%1 in all").arg(clockText(table.seconds[row][column], 0)));
            grid.setItem(row, column, cell);
        }
    }
}

void ErrorBrowser::listPassages(const ErrorTable& table, int row, int column) {
    constexpr std::size_t mostListed = 300;
    const std::vector<TrackResult>& results = m_corpus.systems().first().results;
    m_listed.clear();
    for (int song = 0; song < int(results.size()); ++song)
        for (const Overlap& piece : results[song].overlaps)
            if (table.cellOf(piece) == std::pair(row, column))
                m_listed.emplace_back(song, piece);
    m_passagesTitle->setText(tr("Passages: %1, the longest first").arg(m_listed.size()));
    const auto end = m_listed.begin() + std::ptrdiff_t(std::min(mostListed, m_listed.size()));
    std::partial_sort(m_listed.begin(), end, m_listed.end(), [](const auto& a, const auto& b) {
        return a.second.range().length() > b.second.range().length();
    });
    m_listed.erase(end, m_listed.end());
    m_passages->clear();
    for (const auto& [song, piece] : m_listed)
        m_passages->addItem(u"%1 → %2  ·  %3  ·  %4"_qs.arg(piece.reference.name(), piece.estimate.name(),
                                                            clockText(piece.start, 0), results[song].title));
}

} // namespace chordline::ui
