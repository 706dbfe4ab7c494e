#pragma once

#include "effects/core/curve.h"
#include "effects/core/id.h"
#include "effects/core/limits.h"
#include "effects/core/text.h"
#include "effects/geometry/shape.h"

#include <QStringList>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>

namespace gloam {

/// An image file. Absolute in memory, relative to the scene in files.
struct ImagePath {
    QString path;

    friend bool operator==(const ImagePath&, const ImagePath&) = default;
};

/// Something that happens at each of its keys. It has no value of its own.
struct Trigger {
    friend bool operator==(Trigger, Trigger) = default;
};

struct Kind;
struct Record;
struct RecordType;

/// A list of structs that have a table of fields of their own.
struct Records {
    const RecordType* type = nullptr;
    std::vector<std::shared_ptr<const Record>> items;

    Records() = default;
    /// All at their defaults.
    Records(const RecordType& itemType, size_t count);
    /// Replaces an item with a copy that `change` has changed.
    void modify(size_t index, const std::function<void(Record&)>& change);
    bool operator==(const Records& other) const;
};

/// Every type that a property can have. An enum is an int, with its names in the field's `choices`. An Id is a link.
using Value = std::variant<bool, int, double, Vec2, Color, QString, ImagePath, Ring, std::vector<Ring>, Curve, Gradient,
                           Id, std::vector<Id>, Trigger, Records, QStringList>;

/// A key that this version does not know, kept so that saving does not lose it.
struct UnknownKey {
    std::string key;
    std::string json;
    std::string section; ///< The key of the JSON object that it was in, if that is not the record's own.
};

/// The base of each plain struct that a table of fields describes.
struct Record {
    std::vector<UnknownKey> unknownKeys;
};

enum class Unit { None, Pixels, PixelsPerSecond, Acceleration, Degrees, DegreesPerSecond, Frames, Seconds, PerSecond };

/// How the viewport lets a number be dragged. Points need no entry: each always has a handle.
enum class Handle {
    None,
    Radius,      ///< A circle around the object. Placing the object drags it out.
    InnerRadius, ///< A second, smaller circle.
    // An object with any of the next three also has a knob that points it somewhere, as placing it does.
    Aim,       ///< Only that knob.
    Angle,     ///< The width of a wedge around the way it points.
    Length,    ///< Along the way it points.
    Width,     ///< Across that.
    Direction, ///< An arrow, in degrees from the way it points. An Angle is then around that arrow.
    Point,     ///< A place in its own coordinates.
    Size,      ///< The corners of a box around it.
    Link,      ///< A knob to drag onto the object that it names. Dropped on empty ground, it makes one.
};

struct Choice {
    std::string_view key;
    QString label;
};

/// Fields that stand together, under a heading and in a JSON object of their own.
struct Section {
    std::string_view key;
    QString label;
    /// In place of rows in the inspector.
    bool hasOwnDialog = false;
};

/// The one declaration of a property. Files, validation, the inspector, handles and the reference all read it.
struct Field {
    /// Unique within its kind. In a section it may start with the section's key and a dot, which files leave out.
    std::string_view key;
    QString label;
    QString tip;
    Unit unit = Unit::None;
    /// For a number, for each coordinate of a vector or a point, and for the length of a list of records.
    double min = -limits::coordinate;
    double max = limits::coordinate;
    /// What one arrow key or a short drag adds.
    double step = 1;
    bool wholeNumbers = false;
    /// Shown in place of the least number, or of an empty list, where that has a meaning of its own.
    QString minLabel;
    /// Only numbers, vectors, colours and triggers ever are.
    bool keyable = true;
    std::vector<Choice> choices;
    Handle handle = Handle::None;
    /// For points: the last does not join the first.
    bool isOpenLine = false;
    /// For a link: the kind that it names. Null for any object, or a member of the party.
    const Kind* targetKind = nullptr;
    /// For a link: the object does nothing without it.
    bool isRequired = false;
    const Section* section = nullptr;
    /// Shown above it, and so above those that follow.
    QString heading;
    std::function<bool(const Record&)> shownIf;

    /// A value of the field's type, for code that needs only the type.
    Value blank;
    std::function<Value(const Record&)> get;
    /// The value must be of the field's type, and allowed.
    std::function<void(Record&, Value)> set;

    template <class T>
    bool holds() const {
        return std::holds_alternative<T>(blank);
    }
    std::string_view fileKey() const { return key.substr(key.find('.') + 1); }
    bool isShownFor(const Record& record) const { return !shownIf || shownIf(record); }
    /// The closest value that is in range, and so can be saved and read again.
    Value nearestAllowed(Value value) const;
};

struct RecordType {
    std::vector<Field> fields;
    std::shared_ptr<const Record> defaults;
    std::shared_ptr<Record> (*copy)(const Record&) = nullptr;
    /// What the item at an index is called.
    QString (*labelOf)(size_t) = nullptr;
    /// Keys that it has no field for are its business, and no problem.
    bool takesAnyKey = false;
};

template <class T>
RecordType recordTypeOf(QString (*labelOf)(size_t), std::vector<Field> fields) {
    const auto copy = [](const Record& record) -> std::shared_ptr<Record> {
        return std::make_shared<T>(static_cast<const T&>(record));
    };
    return {std::move(fields), std::make_shared<T>(), copy, labelOf};
}

/// Declares a struct's member as a property. `description` has whatever else needs saying, such as its unit and range.
template <class Owner, class T>
Field field(T Owner::* member, std::string_view key, const QString& label, const QString& tip, Field description = {}) {
    description.key = key;
    description.label = label;
    description.tip = tip;
    using Stored = std::conditional_t<std::is_enum_v<T>, int, T>;
    description.wholeNumbers |= std::is_same_v<Stored, int>;
    description.keyable &= std::is_same_v<T, int> || std::is_same_v<T, double> || std::is_same_v<T, Vec2> ||
                           std::is_same_v<T, Color> || std::is_same_v<T, Trigger>;
    description.blank.emplace<Stored>();
    description.get = [member](const Record& record) {
        return Value(std::in_place_type<Stored>, Stored(static_cast<const Owner&>(record).*member));
    };
    description.set = [member](Record& record, Value value) {
        static_cast<Owner&>(record).*member = T(std::get<Stored>(std::move(value)));
    };
    return description;
}

/// The fields of a struct, as those of the struct that has it as a member.
template <class Owner, class Inner>
std::vector<Field> nested(Inner Owner::* member, std::vector<Field> fields) {
    for (Field& one : fields) {
        one.get = [member, get = one.get](const Record& record) {
            return get(static_cast<const Owner&>(record).*member);
        };
        one.set = [member, set = one.set](Record& record, Value value) {
            set(static_cast<Owner&>(record).*member, std::move(value));
        };
        if (one.shownIf)
            one.shownIf = [member, shownIf = one.shownIf](const Record& record) {
                return shownIf(static_cast<const Owner&>(record).*member);
            };
    }
    return fields;
}

/// For `shownIf`: the struct passes this test.
template <class Owner, class Test>
auto when(Test test) {
    return [test](const Record& record) -> bool { return test(static_cast<const Owner&>(record)); };
}

/// For `shownIf`: the member is not at zero, or at its first choice.
template <class Owner, class T>
auto whenSet(T Owner::* member) {
    return when<Owner>([member](const Owner& owner) { return owner.*member != T(); });
}

/// For `shownIf`: the member has this value.
template <auto Member, auto Wanted>
bool whenEqual(const Record& record) {
    return []<class Owner, class T>(const Record& base, T Owner::* member) {
        return static_cast<const Owner&>(base).*member == Wanted;
    }(record, Member);
}

/// Calls visit(path) for each image file that the record names, in its lists too.
void forEachImage(const Record& record, std::span<const Field> fields,
                  const std::function<void(const QString&)>& visit);
void replaceImages(Record& record, std::span<const Field> fields,
                   const std::function<QString(const QString&)>& replacement);

template <class Owner>
Field seedField(Field description = {}) {
    description.min = 0;
    description.keyable = false;
    return field(&Owner::seed, "seed", Text::tr("Seed"),
                 Text::tr("Picks its pattern. Two with the same seed move alike."), std::move(description));
}

QString symbolOf(Unit unit);

} // namespace gloam
