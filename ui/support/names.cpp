#include "ui/support/names.h"

#include "core/support/error.h"

namespace chordline::ui {

QString segmentStatus(const Segment& segment) {
    switch (segment.origin) {
    case Origin::Typed:
        return segment.checked ? Text::tr("typed, checked") : Text::tr("typed");
    case Origin::Imported:
        return segment.checked ? Text::tr("imported, checked") : Text::tr("imported");
    case Origin::Recognised:
        break;
    }
    return segment.checked ? Text::tr("recognised, checked") : Text::tr("recognised, not checked");
}

} // namespace chordline::ui
