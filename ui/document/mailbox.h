#pragma once

#include <mutex>
#include <utility>
#include <vector>

namespace chordline::ui {

/// Partial results on their way from workers to the GUI thread. Both sides share it, so either may go first.
template <typename Item>
class Mailbox {
public:
    void post(Item item) {
        const std::lock_guard lock(m_mutex);
        m_items.push_back(std::move(item));
    }

    std::vector<Item> take() {
        const std::lock_guard lock(m_mutex);
        return std::exchange(m_items, {});
    }

private:
    std::mutex m_mutex;
    std::vector<Item> m_items;
};

} // namespace chordline::ui
