#pragma once

#include <functional>
#include <utility>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace chordline {

#ifdef __SANITIZE_THREAD__
/// A call that Qt takes to another thread. ThreadSanitizer cannot see Qt's locks, so this tells it of their order.
class HandedOver {
public:
    explicit HandedOver(std::function<void()> call) : m_call(std::move(call)) { __tsan_release(this); }
    HandedOver(HandedOver&& other) noexcept : HandedOver(std::exchange(other.m_call, {})) {}
    HandedOver(const HandedOver& other) : HandedOver(other.m_call) {}
    ~HandedOver() { __tsan_acquire(this); }

    void operator()() {
        __tsan_acquire(this);
        m_call();
        __tsan_release(this);
    }

private:
    std::function<void()> m_call;
};
#else
using HandedOver = std::function<void()>;
#endif

} // namespace chordline
