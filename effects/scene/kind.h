#pragma once

#include "effects/core/text.h"
#include "effects/frame/frame.h"
#include "effects/scene/clock.h"
#include "effects/scene/object.h"

#include <span>

namespace gloam {

class Assets;
class Hierarchy;
class Past;
class Progress;
class Scene;
struct Stage;
struct Course;

/// What a kind may use to work out its part of a frame.
struct EvaluationContext {
    Assets& assets;
    /// False when only light is wanted, so that art need not be decoded or even exist.
    bool wantsPictures = true;
    /// For a bake, which holds what wavers at its steady value.
    bool isStill = false;
    Clock clock;

    // Only effects can count on the rest.
    const Stage* stage = nullptr;
    Past* past = nullptr;
    const Progress* progress = nullptr;
    /// The most particles that the whole scene can have alive.
    double particles = 0;
};

/// How an object that moves by itself fits into time.
struct Timing {
    /// What the clock's loop does to each of its speeds.
    std::vector<Pace> paces;
    /// A shorter loop than this many frames shows as a pattern.
    double shortestLoop = 0;
    /// If it plays only once, the frame at which it is over, given that it starts at the clock's.
    std::optional<int> end;
    /// The most that it can have alive.
    double particles = 0;
};

/// Soloing an object hides the others of its family. A Container has no parts of its own, and no tool.
enum class Family { Container, Art, Caster, Light, Jump, Effect };

/// A type of object: its file key, its properties, and what it adds to a frame.
struct Kind {
    std::string_view key; ///< Also the name of its icon.
    QString label;
    QString tip;
    Family family = Family::Container;
    QString shortcut; ///< Of the tool that places it.
    bool hasTool = true;
    std::vector<Field> fields;

    ObjectPtr defaults;
    /// What the editor starts a new one from, where that looks better than the file's defaults.
    ObjectPtr starter;
    std::shared_ptr<Object> (*copy)(const Object&) = nullptr;
    /// Adds the object's parts to `item`, whose transform is set. Called on any thread.
    void (*evaluate)(const Object&, const EvaluationContext&, FrameItem& item) = nullptr;

    /// For a kind that can move by itself: if this object does, after how many frames it repeats, or 0 for never.
    std::optional<int> (*loopFrames)(const Object&) = [](const Object&) { return std::optional<int>(); };
    Timing (*timing)(const Object&, const Clock&) = [](const Object&, const Clock&) { return Timing(); };
    /// For a kind that acts on jumps.
    void (*addToCourse)(const Object&, const Scene&, Course&) = nullptr;

    /// For a kind whose children are derived from other files: takes them out of a scene that is about to be written.
    void (*collapse)(const Object&, Scene&, const Hierarchy&) = nullptr;
    QStringList (*linkedFiles)(const Object&) = nullptr;

    /// Without those that every object has.
    std::span<const Field> ownFields() const {
        return std::span(fields).subspan(commonFields().size(),
                                         fields.size() - commonFields().size() - timingFields().size());
    }
    const Field* field(std::string_view fieldKey) const;
    const Field* fieldWith(Handle handle) const {
        const auto found = std::ranges::find(fields, handle, &Field::handle);
        return found == fields.end() ? nullptr : &*found;
    }
    /// The same, of those that a new object shows.
    const Field* starterFieldWith(Handle handle) const {
        const Field* found = fieldWith(handle);
        return found && found->isShownFor(*starter) ? found : nullptr;
    }

    /// The first field that holds a T, if any.
    template <class T>
    const Field* fieldOfType() const {
        const auto found = std::ranges::find_if(fields, &Field::holds<T>);
        return found == fields.end() ? nullptr : &*found;
    }
};

/// Completes a description from the struct T, which may have `fields()`, `starter()`, and a member function for each
/// of the kind's. Objects point at their kind, so it is kept in a static.
template <class T>
struct KindOf : Kind {
    explicit KindOf(Kind description, bool hasCommonFields = true) : Kind(std::move(description)) {
        if constexpr (requires { T::fields(); })
            fields = T::fields();
        if (hasCommonFields) {
            fields.insert(fields.begin(), commonFields().begin(), commonFields().end());
            fields.insert(fields.end(), timingFields().begin(), timingFields().end());
        }
        starter = defaults = adopt(T{});
        if constexpr (requires { T::starter(); })
            starter = adopt(T::starter());
        copy = [](const Object& object) -> std::shared_ptr<Object> {
            return std::make_shared<T>(static_cast<const T&>(object));
        };
        if constexpr (requires { &T::loopFrames; })
            loopFrames = [](const Object& object) { return static_cast<const T&>(object).loopFrames(); };
        if constexpr (requires { &T::timing; })
            timing = [](const Object& object, const Clock& clock) {
                return static_cast<const T&>(object).timing(clock);
            };
        if constexpr (requires { &T::addToCourse; })
            addToCourse = [](const Object& object, const Scene& scene, Course& course) {
                static_cast<const T&>(object).addToCourse(scene, course);
            };
        if constexpr (requires { &T::collapse; }) {
            collapse = [](const Object& object, Scene& scene, const Hierarchy& hierarchy) {
                static_cast<const T&>(object).collapse(scene, hierarchy);
            };
            linkedFiles = [](const Object& object) { return static_cast<const T&>(object).linkedFiles(); };
        }
        if constexpr (requires { &T::evaluate; })
            evaluate = [](const Object& object, const EvaluationContext& context, FrameItem& item) {
                static_cast<const T&>(object).evaluate(context, item);
            };
    }
    Q_DISABLE_COPY_MOVE(KindOf)

private:
    ObjectPtr adopt(T object) const {
        object.kind = this;
        return std::make_shared<T>(std::move(object));
    }
};

using Kinds = std::span<const Kind* const>;

inline const Field* Kind::field(std::string_view fieldKey) const {
    const auto found = std::ranges::find(fields, fieldKey, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace gloam
