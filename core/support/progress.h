#pragma once

#include <exception>
#include <functional>
#include <utility>

namespace chordline {

class Cancelled : public std::exception {};

/// How long work reports and is stopped. Any thread may call it.
class Progress {
public:
    /// Receives the fraction done, and returns false to cancel.
    using Listener = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Throws Cancelled when the listener asks to stop.
    void report(double fraction) const {
        if (m_listener && !m_listener(m_from + fraction * m_width))
            throw Cancelled();
    }

    Progress part(double from, double to) const {
        Progress part = *this;
        part.m_from = m_from + from * m_width;
        part.m_width = (to - from) * m_width;
        return part;
    }

    /// Can be cancelled, but does not move the bar: for work that runs beside other work.
    Progress silent() const { return part(0, 0); }

private:
    Listener m_listener;
    double m_from = 0;
    double m_width = 1;
};

} // namespace chordline
