#pragma once

#include "core/harmony/chord.h"
#include "ui/document/preferences.h"

#include <QWidget>

namespace chordline::ui {

/// The treble and bass chroma of a passage as bars, over the notes of two chords. A square marks a chord's bass.
class EvidenceView : public QWidget {
    Q_OBJECT

public:
    explicit EvidenceView(const Preferences& preferences);

    /// `chroma` has twelve treble values and twelve of the bass, or none.
    void setEvidence(std::vector<float> chroma, const std::array<Chord, 2>& chords);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Preferences& m_preferences;
    std::vector<float> m_chroma;
    std::array<Chord, 2> m_chords;
};

} // namespace chordline::ui
