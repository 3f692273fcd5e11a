#include "core/analysis/analysis.h"
#include "core/analysis/models.h"
#include "core/support/error.h"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace chordline;
    try {
        const Source source = Source::load(QString::fromLocal8Bit(argc > 1 ? argv[1] : ""));
        const Analysis analysis = analyse(source, modelFor(source));
        for (const Segment& segment : analysis.chords)
            std::printf("%7.2f  %s\n", segment.start, qPrintable(segment.chord.label()));
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
