#include "effects/core/json_reader.h"

#include "effects/core/error.h"
#include "effects/core/limits.h"

#include <QStringDecoder>
#include <rapidjson/reader.h>

#include <cmath>

namespace gloam {
namespace {

/// RapidJSON parses its own streams through a copy, which hides the position from the handler. It does not copy this.
struct PositionStream : rapidjson::StringStream {
    using rapidjson::StringStream::StringStream;
};

QString nameOf(JsonType type) {
    switch (type) {
    case JsonType::Null: return Text::tr("null");
    case JsonType::Boolean: return Text::tr("true or false");
    case JsonType::Number: return Text::tr("a number");
    case JsonType::String: return Text::tr("text in quotes");
    case JsonType::Array: return Text::tr("a list in [ ]");
    case JsonType::Object: return Text::tr("an object in { }");
    }
    return {};
}

QString describe(rapidjson::ParseErrorCode code, QByteArrayView rest) {
    using namespace rapidjson;
    if (code == kParseErrorDocumentEmpty && rest.isEmpty())
        return Text::tr("the file is empty");
    if (rest.trimmed().isEmpty())
        return Text::tr("the file is cut off: it ends in the middle of a value");
    if (rest.startsWith("<<<<<<<") || rest.startsWith("======="))
        return Text::tr("a merge conflict is not resolved");
    if (rest.startsWith("//") || rest.startsWith("/*"))
        return Text::tr("JSON has no comments");
    switch (code) {
    case kParseErrorDocumentRootNotSingular: return Text::tr("more text follows the end of the JSON");
    case kParseErrorObjectMissName: return Text::tr("expected a key in straight double quotes");
    case kParseErrorObjectMissColon: return Text::tr("expected a colon after the key");
    case kParseErrorObjectMissCommaOrCurlyBracket: return Text::tr("expected a comma or }");
    case kParseErrorArrayMissCommaOrSquareBracket: return Text::tr("expected a comma or ]");
    case kParseErrorStringEscapeInvalid:
    case kParseErrorStringUnicodeEscapeInvalidHex:
    case kParseErrorStringUnicodeSurrogateInvalid:
        return Text::tr("text holds a line break or a stray backslash; write paths with forward slashes");
    case kParseErrorStringMissQuotationMark: return Text::tr("a closing quote is missing");
    case kParseErrorNumberTooBig: return Text::tr("the number is too large");
    default: return Text::tr("this is not a JSON value");
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names the handler's functions.
class JsonDocument::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    Builder(JsonDocument& document, const PositionStream& stream) : document_(document), stream_(stream) {}

    bool Null() { return add({.type = JsonType::Null}); }
    bool Bool(bool value) { return add({.number = value ? 1.0 : 0.0, .type = JsonType::Boolean}); }
    bool String(const char* text, unsigned size, bool) {
        return add({.string = keep(text, size), .type = JsonType::String});
    }
    bool StartObject() { return open(JsonType::Object); }
    bool StartArray() { return open(JsonType::Array); }
    bool EndObject(unsigned) { return close(); }
    bool EndArray(unsigned) { return close(); }

    /// RapidJSON's own conversion does not round-trip every double.
    bool RawNumber(const char* text, unsigned size, bool) {
        const double number = QByteArrayView(text, size).toDouble();
        if (!std::isfinite(number))
            fail(describe(rapidjson::kParseErrorNumberTooBig, text));
        return add({.number = number, .type = JsonType::Number});
    }

    bool Key(const char* text, unsigned size, bool) {
        key_ = keep(text, size);
        return endToken();
    }

private:
    Slice keep(const char* text, unsigned size) {
        const Slice slice{std::uint32_t(document_.strings_.size()), size};
        document_.strings_.append(text, size);
        return slice;
    }

    bool add(Node node) {
        node.key = std::exchange(key_, {});
        node.next = std::uint32_t(document_.nodes_.size() + 1);
        node.offset = tokenEnd_;
        document_.nodes_.push_back(node);
        return endToken();
    }

    bool open(JsonType type) {
        if (open_.size() == limits::nesting)
            fail(Text::tr("values are nested deeper than the limit of %1").arg(limits::nesting));
        open_.push_back(document_.nodes_.size());
        return add({.type = type});
    }

    bool close() {
        document_.nodes_[open_.back()].next = std::uint32_t(document_.nodes_.size());
        open_.pop_back();
        return endToken();
    }

    bool endToken() {
        tokenEnd_ = std::uint32_t(stream_.Tell());
        return true;
    }

    [[noreturn]] void fail(const QString& cause) const { throw Error(document_.placeOf(tokenEnd_) + ": " + cause); }

    JsonDocument& document_;
    const PositionStream& stream_;
    std::vector<size_t> open_;
    Slice key_;
    std::uint32_t tokenEnd_ = 0;
};
// NOLINTEND(readability-identifier-naming)

JsonDocument::JsonDocument(const QByteArray& bytes, QString name) : name_(std::move(name)) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    text_ = QString(decode(bytes)).toUtf8();
    if (decode.hasError() || text_.contains('\0'))
        throw Error(Text::tr("%1: is not UTF-8 text").arg(name_));

    PositionStream stream(text_.constData());
    Builder builder(*this, stream);
    constexpr unsigned flags = rapidjson::kParseTrailingCommasFlag | rapidjson::kParseNumbersAsStringsFlag;
    if (const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder); result.IsError()) {
        const QByteArrayView rest = QByteArrayView(text_).sliced(qsizetype(result.Offset()));
        throw Error(placeOf(result.Offset()) + ": " + describe(result.Code(), rest));
    }
}

QString JsonDocument::placeOf(size_t offset) const {
    const QByteArrayView before = QByteArrayView(text_).first(qsizetype(offset));
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    return name_ + QString(":%1:%2").arg(before.count('\n') + 1).arg(column);
}

Json::Iterator& Json::Iterator::operator++() {
    index_ = document_->nodes_[index_].next;
    return *this;
}

JsonType Json::type() const {
    return document_->nodes_[index_].type;
}

std::string_view Json::key() const {
    return document_->view(document_->nodes_[index_].key);
}

bool Json::boolean() const {
    expect(JsonType::Boolean);
    return document_->nodes_[index_].number != 0;
}

double Json::number() const {
    expect(JsonType::Number);
    return document_->nodes_[index_].number;
}

std::string_view Json::utf8() const {
    expect(JsonType::String);
    return document_->view(document_->nodes_[index_].string);
}

QString Json::string() const {
    return QString::fromUtf8(utf8());
}

Json Json::array() const {
    expect(JsonType::Array);
    return *this;
}

Json Json::object() const {
    expect(JsonType::Object);
    return *this;
}

Json::Iterator Json::end() const {
    return {*document_, document_->nodes_[index_].next};
}

size_t Json::size() const {
    size_t count = 0;
    for (Iterator i = begin(); i != end(); ++i)
        ++count;
    return count;
}

std::optional<Json> Json::find(std::string_view memberKey) const {
    for (const Json member : object())
        if (member.key() == memberKey)
            return member;
    return std::nullopt;
}

Json Json::require(std::string_view memberKey) const {
    if (const std::optional<Json> member = find(memberKey))
        return *member;
    fail(Text::tr("\"%1\" is missing").arg(QString::fromUtf8(memberKey)));
}

QString Json::place() const {
    QString path;
    for (Json outer = document_->root(); outer.index_ != index_;) {
        Iterator inner = outer.begin();
        int position = 0;
        for (; document_->nodes_[inner.index_].next <= index_; ++inner)
            ++position;
        path += outer.type() == JsonType::Array ? QString("[%1]").arg(position)
                                                : (path.isEmpty() ? ": " : ".") + QString::fromUtf8((*inner).key());
        outer = *inner;
    }
    const std::string_view text(document_->text_.constData(), size_t(document_->text_.size()));
    return document_->placeOf(text.find_first_not_of(" \t\r\n:,", document_->nodes_[index_].offset)) + path;
}

void Json::fail(const QString& cause) const {
    throw Error(place() + ": " + cause);
}

void Json::expect(JsonType wanted) const {
    if (type() != wanted)
        fail(Text::tr("expected %1, found %2").arg(nameOf(wanted), nameOf(type())));
}

} // namespace gloam
