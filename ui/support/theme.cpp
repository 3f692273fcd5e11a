#include "ui/support/theme.h"

#include "core/harmony/vocabulary.h"
#include "core/support/files.h"

#include <QApplication>
#include <QPalette>

namespace chordline::ui {
namespace {

const Theme darkTheme{true, 0x16181c, 0x1f2228, 0x30343d, 0x3a3f4a, 0xe9ebef, 0x99a0af, 0x5aa7ff, 0xffb454};
const Theme lightTheme{false, 0xffffff, 0xf0f2f5, 0xdde1e8, 0xc6ccd6, 0x1b1e24, 0x596171, 0x1a6dd8, 0xa34d00};
const Theme* currentTheme = nullptr;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(colours.dimText, 0.6));
    }
    palette.setColor(QPalette::Base, colours.background);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::PlaceholderText, colours.dimText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.background);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QString sheet = QString::fromUtf8(readFile(u":/style.qss"_qs));
    const std::initializer_list<std::pair<const char*, QColor>> names{{"@background", colours.background},
                                                                      {"@panel", colours.panel},
                                                                      {"@raised", colours.raised},
                                                                      {"@line", colours.line},
                                                                      {"@text", colours.text},
                                                                      {"@dim", colours.dimText},
                                                                      {"@accent", colours.accent},
                                                                      {"@warning", colours.warning}};
    for (const auto& [name, colour] : names)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

} // namespace

QColor Theme::chordColour(const Chord& chord) const {
    if (!chord.isPitched())
        return raised;
    const bool minor = triadClass(chord) >= 12;
    const int fifths = pitchClassOf(chord.root.fifths);
    const int hue = (160 + 55 * fifths) % 360;
    // Yellows and greens look much lighter than blues, and the label has to stay readable on all.
    const int glare = hue > 35 && hue < 185 ? 14 : 0;
    return dark ? QColor::fromHsl(hue, 116, (minor ? 74 : 104) - glare)
                : QColor::fromHsl(hue, minor ? 115 : 165, minor ? 182 : 204 - glare);
}

QColor Theme::sectionColour(const QString& name) const {
    const int hue = name.isEmpty() ? 0 : (name.front().unicode() * 97 + name.back().unicode() * 6 + 330) % 360;
    return dark ? QColor::fromHsl(hue, 48, 60) : QColor::fromHsl(hue, 85, 224);
}

std::array<QRgb, 64> Theme::heatShades() const {
    const QColor quiet = dark ? background.darker(140) : panel;
    const QColor loud = dark ? QColor(0xf5bd5f) : QColor(0xa85400);
    std::array<QRgb, 64> shades{};
    for (std::size_t index = 0; index < shades.size(); ++index) {
        const double share = std::pow(double(index) / (shades.size() - 1), 1.8);
        const auto mix = [&](int from, int to) { return int(std::lerp(from, to, share)); };
        shades[index] =
            qRgb(mix(quiet.red(), loud.red()), mix(quiet.green(), loud.green()), mix(quiet.blue(), loud.blue()));
    }
    return shades;
}

QColor errorColour(ErrorKind kind) {
    constexpr std::array<QRgb, errorKindCount + 1> colours{0xef6a5e, 0xf29bb8, 0x6fcf97, 0xf08c4a, 0xe2b93b,
                                                           0xb58cf5, 0x56c6d9, 0xaeb4c2, 0x8f97a8, 0};
    return colours[int(kind)];
}

const Theme& theme() {
    return currentTheme ? *currentTheme : darkTheme;
}

void applyTheme(Appearance appearance) {
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const Theme* chosen =
        appearance == Appearance::Dark || (appearance == Appearance::System && systemIsDark) ? &darkTheme : &lightTheme;
    if (chosen == currentTheme)
        return;
    if (!std::exchange(currentTheme, chosen)) {
        QApplication::setStyle(u"Fusion"_qs);
        QFont font = QApplication::font();
        font.setFamilies({u"Inter"_qs, font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(*chosen));
    qApp->setStyleSheet(styleSheetOf(*chosen));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(float(alpha));
    return colour;
}

QFont scaledFont(double factor, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace chordline::ui
