#include "ui/timeline/waveform_painting.h"

namespace chordline::ui {

void paintWaveform(QPainter& painter, const QRectF& area, const Waveform& waveform, TimeRange range,
                   const QColor& peaks, const QColor& means) {
    const double ratio = painter.device()->devicePixelRatioF();
    const auto columns = int(area.width() * ratio);
    const auto rows = int(area.height() * ratio);
    if (waveform.isEmpty() || columns <= 0 || rows <= 0)
        return;
    // Columns keep their times while the view scrolls, so that the shape does not shimmer.
    const double step = range.length() / columns;
    const double first = std::floor(range.start / step);
    std::vector<int> peakReach(columns);
    std::vector<int> meanReach(columns);
    for (int column = 0; column < columns; ++column) {
        const auto [peak, meanSquare] = waveform.between((first + column) * step, (first + column + 1) * step);
        peakReach[column] = std::max(1, int(peak * float(rows)));
        meanReach[column] = int(std::min(peak, 1.2F * std::sqrt(meanSquare)) * float(rows));
    }
    // Filling row by row is several times faster than drawing a line for each column.
    const int top = std::max(0, (rows - *std::ranges::max_element(peakReach) - 1) / 2);
    QImage image(columns, rows - 2 * top, QImage::Format_ARGB32_Premultiplied);
    const QRgb peakPixel = qPremultiply(peaks.rgba());
    const QRgb meanPixel = qPremultiply(means.rgba());
    for (int row = top; row < rows - top; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row - top));
        const int distance = std::abs(2 * row + 1 - rows);
        for (int column = 0; column < columns; ++column)
            pixels[column] =
                distance <= meanReach[column] ? meanPixel : (distance <= peakReach[column] ? peakPixel : 0);
    }
    image.setDevicePixelRatio(ratio);
    painter.drawImage(area.topLeft() + QPointF(0, top / ratio), image);
}

} // namespace chordline::ui
