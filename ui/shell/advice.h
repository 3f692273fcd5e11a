#pragma once

#include "ui/support/notice_bar.h"
#include "ui/workbench.h"

namespace chordline::ui {

/// Warns of a doubtful tuning and of imported labels that do not fit, each with its fix one click away.
void offerAdvice(Workbench& bench, NoticeBar& notices);

} // namespace chordline::ui
