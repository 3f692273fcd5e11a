#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <span>
#include <utility>
#include <vector>

namespace chordline {

/// A rectangle of row-major floats that something else owns.
template <typename Value>
struct BasicView {
    Value* data = nullptr;
    int rows = 0;
    int columns = 0;
    std::ptrdiff_t stride = 0;

    Value* operator[](int row) const { return data + row * stride; }
    BasicView slice(int first, int count) const { return {(*this)[first], count, columns, stride}; }
    BasicView columnSlice(int first, int count) const { return {data + first, rows, count, stride}; }
    /// The same gapless values, `factor` rows to a row.
    BasicView merged(int factor) const { return {data, rows / factor, columns * factor, stride * factor}; }
    operator BasicView<const Value>() const { return {data, rows, columns, stride}; }
};
using View = BasicView<float>;
using ConstView = BasicView<const float>;

/// Aligns to a cache line and leaves new values unset, so that scratch space costs no pass over memory.
template <typename Value>
struct ScratchAllocator {
    using value_type = Value;
    static constexpr std::align_val_t alignment{64};

    Value* allocate(std::size_t count) { return static_cast<Value*>(::operator new(count * sizeof(Value), alignment)); }
    void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, alignment); }
    void construct(Value* /*place*/) {}
    void construct(Value* place, const Value& value) { *place = value; }
    bool operator==(const ScratchAllocator&) const = default;
};

/// Row-major floats. In signal code a row is a frame.
class Matrix {
public:
    Matrix() = default;
    Matrix(int rows, int columns, float value = 0) {
        reshape(rows, columns);
        fill(value);
    }

    /// Leaves the values unspecified, and keeps the memory for reuse.
    void reshape(int rows, int columns) {
        m_rows = rows;
        m_columns = columns;
        if (size() > m_values.size()) {
            m_values.clear();
            m_values.resize(size());
        }
    }
    void fill(float value) { std::fill_n(m_values.data(), size(), value); }

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    std::size_t size() const { return std::size_t(m_rows) * m_columns; }

    float* operator[](int row) { return view()[row]; }
    const float* operator[](int row) const { return view()[row]; }
    std::span<float> row(int index) { return {(*this)[index], std::size_t(m_columns)}; }
    std::span<const float> row(int index) const { return {(*this)[index], std::size_t(m_columns)}; }
    std::span<float> values() { return {m_values.data(), size()}; }
    std::span<const float> values() const { return {m_values.data(), size()}; }

    View view() { return {m_values.data(), m_rows, m_columns, m_columns}; }
    ConstView view() const { return {m_values.data(), m_rows, m_columns, m_columns}; }
    View slice(int first, int count) { return view().slice(first, count); }
    ConstView slice(int first, int count) const { return view().slice(first, count); }
    operator View() { return view(); }
    operator ConstView() const { return view(); }

private:
    std::vector<float, ScratchAllocator<float>> m_values;
    int m_rows = 0;
    int m_columns = 0;
};

} // namespace chordline
