#pragma once

#include "effects/core/json_reader.h"

#include <string>
#include <string_view>
#include <vector>

namespace gloam {

/// Writes JSON with a layout chosen for each container, so that files diff and merge well.
class JsonWriter {
public:
    /// Everything inside a container on one line is on that line too.
    enum class Layout { Lines, OneLine };

    void beginObject(Layout layout = Layout::Lines) { begin('{', '}', layout); }
    void beginArray(Layout layout = Layout::Lines) { begin('[', ']', layout); }
    void end();

    JsonWriter& key(std::string_view name);
    void boolean(bool value) { raw(value ? "true" : "false"); }
    void number(double value);
    void utf8(std::string_view value);
    void string(const QString& value) { utf8(value.toStdString()); }
    /// Text that is a JSON value already.
    void raw(std::string_view json);
    /// A parsed value, on one line.
    void copy(const Json& value);

    const std::string& text() const { return text_; }

private:
    struct Container {
        char closer;
        Layout layout;
        bool isEmpty = true;
    };

    void begin(char opener, char closer, Layout layout);
    void separate();
    void breakLine();

    std::string text_;
    std::vector<Container> open_;
    bool afterKey_ = false;
};

} // namespace gloam
