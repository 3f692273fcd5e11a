#include "core/analysis/project_analysis.h"

#include "core/analysis/models.h"
#include "core/recognition/keys.h"
#include "core/timeline/edits.h"

namespace chordline {

Analysis analyseFor(const Project& project, const Source& source, const Progress& progress) {
    const Model model = project.model.isEmpty() ? modelFor(source) : loadModel(project.model);
    return analyse(source, model, {project.vocabulary, project.tuningCents, project.language}, progress);
}

bool asksForSameAnalysis(const Project& a, const Project& b) {
    return a.model == b.model && a.language == b.language && a.vocabulary == b.vocabulary &&
           a.tuningCents == b.tuningCents;
}

void adoptAnalysis(Project& project, const Analysis& analysis) {
    project.grid.propose(analysis.grid.value_or(BeatGrid()));
    project.keys.propose(analysis.keys);
    project.sections.propose(analysis.sections);
    for (Lane& lane : project.lanes) {
        refreshRecognised(lane.segments, analysis.chords);
        spellInKeys(lane.segments, project.keys.value);
    }
}

} // namespace chordline
