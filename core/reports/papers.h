#pragma once

#include "core/formats/corpus.h"
#include "core/language/perplexity.h"
#include "core/reports/plot.h"

namespace chordline {

/// A paper's experiments, run again: Markdown tables with its figures beside ours, and its plots by file name.
struct Reproduction {
    QString tables;
    QList<std::pair<QString, Plot>> figures;
};

/// Table 1 and Figure 3. With stored features, the rows before whitening need corpus-unwhitened.tsv beside the
/// manifest.
Reproduction reproduceEllisWeller(const Corpus& corpus, const Progress& progress = {});

/// Table 1 and Figure 1.
Reproduction reproduceScholz(const Corpus& corpus, const Progress& progress = {});

/// The four perplexities side by side, for each of some smoothings.
Plot perplexityPlot(const QList<Perplexities>& results);

} // namespace chordline
