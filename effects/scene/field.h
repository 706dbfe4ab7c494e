#pragma once

#include "effects/core/curve.h"
#include "effects/core/id.h"
#include "effects/core/limits.h"
#include "effects/geometry/shape.h"

#include <functional>
#include <optional>
#include <string>
#include <variant>

namespace gloam {

/// An image file. Absolute in memory, relative to the scene in files.
struct ImagePath {
    QString path;

    friend bool operator==(const ImagePath&, const ImagePath&) = default;
};

/// Every type that a property can have. An enum is an int, with its names in the field's `choices`.
using Value =
    std::variant<bool, int, double, Vec2, Color, QString, ImagePath, Ring, std::vector<Ring>, Curve, Gradient>;

/// A key that this version does not know, kept so that saving does not lose it.
struct UnknownKey {
    std::string key;
    std::string json;
};

/// The base of each plain struct that a table of fields describes.
struct Record {
    std::vector<UnknownKey> unknownKeys;
};

enum class Unit { None, Pixels, Degrees, Frames };

/// How the viewport lets a number be dragged. Points need no entry: each always has a handle.
enum class Handle {
    None,
    Radius,      ///< A circle around the object. Placing the object drags it out.
    InnerRadius, ///< A second, smaller circle.
};

struct Choice {
    std::string_view key;
    QString label;
};

/// The one declaration of a property. Files, validation, the inspector, handles and the reference all read it.
struct Field {
    std::string_view key;
    QString label;
    QString tip;
    Unit unit = Unit::None;
    /// For a number, and for each coordinate of a vector or a point.
    double min = -limits::coordinate;
    double max = limits::coordinate;
    /// What one arrow key or a short drag adds.
    double step = 1;
    bool wholeNumbers = false;
    std::vector<Choice> choices;
    Handle handle = Handle::None;
    bool (*shownIf)(const Record&) = nullptr;

    /// A value of the field's type, for code that needs only the type.
    Value blank;
    std::function<Value(const Record&)> get;
    /// The value must be of the field's type, and allowed.
    std::function<void(Record&, Value)> set;

    template <class T>
    bool holds() const {
        return std::holds_alternative<T>(blank);
    }
    bool isShownFor(const Record& record) const { return !shownIf || shownIf(record); }
    /// The closest value that is in range, and so can be saved and read again.
    Value nearestAllowed(Value value) const;
};

/// Declares a struct's member as a property. `description` has whatever else needs saying, such as its unit and range.
template <class Owner, class T>
Field field(T Owner::* member, std::string_view key, const QString& label, const QString& tip, Field description = {}) {
    description.key = key;
    description.label = label;
    description.tip = tip;
    using Stored = std::conditional_t<std::is_enum_v<T>, int, T>;
    description.wholeNumbers |= std::is_same_v<Stored, int>;
    description.blank.emplace<Stored>();
    description.get = [member](const Record& record) {
        return Value(std::in_place_type<Stored>, Stored(static_cast<const Owner&>(record).*member));
    };
    description.set = [member](Record& record, Value value) {
        static_cast<Owner&>(record).*member = T(std::get<Stored>(std::move(value)));
    };
    return description;
}

/// For `shownIf`: the member has this value.
template <auto Member, auto Wanted>
bool whenEqual(const Record& record) {
    return []<class Owner, class T>(const Record& base, T Owner::* member) {
        return static_cast<const Owner&>(base).*member == Wanted;
    }(record, Member);
}

QString symbolOf(Unit unit);

} // namespace gloam
