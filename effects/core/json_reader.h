#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

class JsonDocument;

enum class JsonType : std::uint8_t { Null, Boolean, Number, String, Array, Object };

/// A view of one value in a JsonDocument. Asking for the wrong type throws an Error that names the value's place.
class Json {
public:
    class Iterator {
    public:
        Json operator*() const { return {*document_, index_}; }
        Iterator& operator++();
        bool operator==(const Iterator&) const = default;

    private:
        friend class Json;
        Iterator(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}

        const JsonDocument* document_;
        std::uint32_t index_;
    };

    JsonType type() const;
    /// This value's key in its object.
    std::string_view key() const;

    bool boolean() const;
    double number() const;
    std::string_view utf8() const;
    QString string() const;
    /// This value, after checking its type, to loop over.
    Json array() const;
    Json object() const;

    Iterator begin() const { return {*document_, index_ + 1}; }
    Iterator end() const;
    size_t size() const;
    std::optional<Json> find(std::string_view memberKey) const;
    Json require(std::string_view memberKey) const;

    /// "file:line:column: objects[3].radius". Slow; for messages.
    QString place() const;
    [[noreturn]] void fail(const QString& cause) const;

private:
    friend class JsonDocument;
    Json(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}

    void expect(JsonType wanted) const;

    const JsonDocument* document_;
    std::uint32_t index_;
};

/// Parsed JSON that keeps its key order and knows where each value stood. Takes a BOM and trailing commas.
class JsonDocument {
public:
    /// Throws Error. `name` starts each message.
    JsonDocument(const QByteArray& bytes, QString name);
    Q_DISABLE_COPY_MOVE(JsonDocument)

    Json root() const { return {*this, 0}; }

private:
    friend class Json;
    friend class Json::Iterator;
    class Builder;

    struct Slice {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };
    /// Values in file order: a container is followed by all that it holds.
    struct Node {
        double number = 0;
        Slice key;
        Slice string;
        std::uint32_t next = 0;   ///< The first node that is not inside this one.
        std::uint32_t offset = 0; ///< In text_: the end of the token before this value.
        JsonType type = JsonType::Null;
    };

    std::string_view view(Slice slice) const { return {strings_.data() + slice.start, slice.size}; }
    QString placeOf(size_t offset) const;

    QString name_;
    QByteArray text_;
    std::string strings_;
    std::vector<Node> nodes_;
};

} // namespace gloam
