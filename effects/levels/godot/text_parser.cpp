#include "effects/core/limits.h"
#include "effects/core/text.h"
#include "effects/levels/godot/value.h"

namespace gloam::godot {
namespace {

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

bool startsNumber(char c) {
    return (c >= '0' && c <= '9') || c == '-' || c == '+' || c == '.';
}

class Parser {
public:
    Parser(const QByteArray& bytes, TextFile& file) : rest_(bytes), file_(file) {
        if (rest_.startsWith("\xef\xbb\xbf"))
            rest_ = rest_.sliced(3);
    }

    void parse() {
        Properties beforeAnySection;
        while (peek() != 0) {
            if (rest_.startsWith("<<<<<<<"))
                fail(Text::tr("a merge conflict is not resolved"));
            if (accept('['))
                readHeader(file_.sections.emplace_back());
            else
                readProperty(file_.sections.empty() ? beforeAnySection : file_.sections.back().properties);
        }
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        Value{&file_, line_}.fail(rest_.isEmpty() ? Text::tr("the file is cut off: it ends in the middle of a value")
                                                  : cause);
    }

    char take() {
        if (rest_.isEmpty())
            fail({});
        const char taken = rest_.front();
        rest_ = rest_.sliced(1);
        line_ += taken == '\n' ? 1 : 0;
        return taken;
    }

    template <class Belongs>
    QByteArrayView takeWhile(const Belongs& belongs) {
        const QByteArrayView taken(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
        rest_ = rest_.sliced(taken.size());
        return taken;
    }

    QByteArrayView takeWord() {
        return takeWhile([](char c) { return isLetter(c) || startsNumber(c); });
    }

    /// The next character that is neither space nor comment; 0 at the end.
    char peek() {
        while (!rest_.isEmpty()) {
            if (rest_.front() == ';')
                takeWhile([](char c) { return c != '\n'; });
            else if (uchar(rest_.front()) <= ' ')
                take();
            else
                return rest_.front();
        }
        return 0;
    }

    bool accept(char wanted) { return peek() == wanted && take() == wanted; }

    void readHeader(Section& section) {
        section.tag = takeWhile([](char c) { return uchar(c) > ' ' && c != ']'; }).toByteArray();
        while (!accept(']'))
            readProperty(section.header);
        if (section.header.find("id"))
            file_.resources[{section.tag, section.header.text("id")}] = file_.sections.size() - 1;
    }

    void readProperty(Properties& properties) {
        const QByteArray key = peek() == '"'
                                   ? readString()
                                   : takeWhile([](char c) { return c != '=' && c != '\n'; }).trimmed().toByteArray();
        if (!accept('='))
            fail(Text::tr("expected a name, = and a value"));
        const bool isNull = peek() == 'n' && rest_.startsWith("null");
        Value value = readValue(0);
        properties.values[key] = isNull ? nullptr : std::make_shared<Value>(std::move(value));
    }

    QByteArray readString() {
        QByteArray text;
        take();
        for (char c = take(); c != '"'; c = take())
            text += c == '\\' ? take() : c;
        return text;
    }

    double readNumber() {
        const QByteArrayView digits = takeWord();
        bool isNumber = false;
        const double number = digits.toDouble(&isNumber);
        if (!isNumber)
            fail(Text::tr("\"%1\" is not a number").arg(QString::fromUtf8(digits)));
        return number;
    }

    void readItems(Value& value, char closer, int depth) {
        while (!accept(closer)) {
            if (closer == ')' && startsNumber(peek())) // A tile map is millions of them.
                value.numbers.push_back(readNumber());
            else
                value.items.push_back(readValue(depth + 1));
            if (!accept(',') && !accept(':') && peek() != closer)
                fail(Text::tr("expected a comma or %1").arg(closer));
        }
    }

    Value readValue(int depth) {
        if (depth > limits::nesting)
            fail(Text::tr("values are nested deeper than the limit of %1").arg(limits::nesting));
        if (peek() == '&' || peek() == '^') // A StringName or a NodePath.
            take();
        Value value{&file_, line_};
        if (peek() == '"')
            value.text = readString();
        else if (accept('['))
            readItems(value, ']', depth);
        else if (accept('{'))
            readItems(value, '}', depth);
        else if (startsNumber(peek()))
            value.numbers = {readNumber()};
        else if (isLetter(peek()))
            readNamed(value, depth);
        else
            fail(Text::tr("expected a value"));
        return value;
    }

    void readNamed(Value& value, int depth) {
        value.text = takeWord().toByteArray();
        if (value.text == "true" || value.text == "false") {
            value.numbers = {value.text == "true" ? 1.0 : 0.0};
            return;
        }
        const bool isTyped = rest_.startsWith('['); // As in Array[Texture2D]([...]).
        if (isTyped)
            readValue(depth + 1);
        if (accept('('))
            readItems(value, ')', depth);
        if (isTyped && value.items.size() == 1)
            value = Value(std::move(value.items.front()));
    }

    QByteArrayView rest_;
    TextFile& file_;
    int line_ = 1;
};

} // namespace

TextFile::TextFile(const QByteArray& bytes, QString filePath) : path(std::move(filePath)) {
    Parser(bytes, *this).parse();
}

} // namespace gloam::godot
