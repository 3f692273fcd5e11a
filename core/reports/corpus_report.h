#pragma once

#include "core/analysis/evaluation.h"

namespace chordline {

struct SystemResults {
    QString name;
    std::vector<TrackResult> results;
};

/// Of one system, and of a second beside it if there is one. The extension of `path` chooses CSV, JSON or, by default,
/// a page of HTML that needs no other file.
QByteArray corpusReport(const QString& path, const QList<SystemResults>& systems, Measure compared = Measure::MajMin);

} // namespace chordline
