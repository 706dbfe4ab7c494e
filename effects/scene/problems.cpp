#include "effects/scene/problems.h"

#include "effects/core/error.h"
#include "effects/lighting/light_placement.h"
#include "effects/scene/animator.h"
#include "effects/scene/jump_problems.h"
#include "effects/scene/unknown_object.h"

#include <QRegularExpression>

namespace gloam {
namespace {

void addUnknownKeys(const Id& owner, const Record& record, std::span<const Field> fields,
                    std::vector<Problem>& problems) {
    for (const UnknownKey& unknown : record.unknownKeys)
        problems.push_back({.object = owner,
                            .message = Text::tr("the key \"%1\" is unknown; it is kept but does nothing")
                                           .arg(QString::fromStdString(unknown.key))});
    for (const Field& field : fields)
        if (field.holds<Records>()) {
            const auto list = std::get<Records>(field.get(record));
            for (const auto& item : list.items)
                if (!list.type->takesAnyKey)
                    addUnknownKeys(owner, *item, list.type->fields, problems);
        }
}

void addObjectProblems(const Object& object, const Scene& scene, std::vector<Problem>& problems) {
    if (object.kind == &unknownKind())
        problems.push_back({.object = object.id,
                            .message = Text::tr("the type \"%1\" is unknown; the object is kept but does nothing")
                                           .arg(QString::fromUtf8(typeOf(object)))});
    else
        addUnknownKeys(object.id, object, object.kind->fields, problems);
    if (object.lastFrame >= 0 && object.lastFrame < object.firstFrame)
        problems.push_back(
            {.object = object.id, .message = Text::tr("its last frame is before its first, so it is never shown")});
    std::ranges::move(linkProblemsOf(object, scene), std::back_inserter(problems));
}

void addJumpProblems(const Scene& scene, const Frame& frame, int frameNumber, std::vector<Problem>& problems) {
    Animator animator;
    animator.update(scene, {frameNumber});
    const Course course = animator.course();
    for (const Launcher& launcher : course.launchers) {
        const Cutscene cutscene =
            planCutscene(launcher, scene.settings().memberStarts(), scene.settings().routine(), course.deflectors);
        std::ranges::transform(problemsOf(cutscene, scene, frame), std::back_inserter(problems), &JumpProblem::problem);
    }
}

} // namespace

std::vector<Problem> linkProblemsOf(const Object& object, const Scene& scene) {
    std::vector<Problem> problems;
    const auto warn = [&](const QString& message) { problems.push_back({.object = object.id, .message = message}); };
    for (const Field& field : object.kind->fields) {
        if (!field.holds<Id>())
            continue;
        const Id link = std::get<Id>(field.get(object));
        const Object* target = link.isEmpty() ? nullptr : scene.find(link);
        const bool isMember =
            !field.targetKind && memberIndexOf(link).value_or(limits::members) < scene.settings().members.items.size();
        if (link.isEmpty() && field.isRequired)
            warn(Text::tr("it has no %1, so it does nothing").arg(field.label.toLower()));
        else if (!link.isEmpty() && !target && !isMember)
            warn(Text::tr("what its \"%1\" names is missing: %2").arg(QString::fromUtf8(field.key), link.text()));
        else if (target && field.targetKind && target->kind != field.targetKind)
            warn(Text::tr("%1 is not a %2").arg(target->label(), field.targetKind->label.toLower()));
    }
    if (!object.follow.isEmpty() && followsInACircle(scene, object))
        warn(Text::tr("what it follows leads back to it, or through too many others, so it stays put"));
    return problems;
}

std::vector<Problem> findProblems(const Scene& scene, const Frame& frame, int frameNumber) {
    std::vector<Problem> problems;
    addObjectProblems(scene.settings(), scene, problems);
    scene.forEach([&](const Object& object) { addObjectProblems(object, scene, problems); });
    addJumpProblems(scene, frame, frameNumber, problems);
    frame.forEach([&](const FrameItem& item) {
        problems.insert(problems.end(), item.problems.begin(), item.problems.end());
        for (const Light& light : item.lights)
            if (scene.find(item.id) && !shiningPoint(frame, light))
                problems.push_back(
                    {.object = item.id,
                     .message = Text::tr("it is buried more than %1 px deep in a caster, and gives no light")
                                    .arg(Light::deepestBurial)});
    });

    const auto rank = [&](const Problem& problem) {
        const FrameItem* item = frame.find(problem.object);
        return std::pair(problem.severity != Problem::Severity::Error, item ? item->order : DrawOrder());
    };
    std::ranges::stable_sort(problems, [&](const Problem& a, const Problem& b) { return rank(a) < rank(b); });
    return problems;
}

QString describe(const Problem& problem, const Scene& scene) {
    const QString label = scene.find(problem.object)->label();
    const QString subject = problem.object.isEmpty() ? label : QString("%1 (%2)").arg(label, problem.object.text());
    const QString severity = problem.severity == Problem::Severity::Error ? Text::tr("error") : Text::tr("warning");
    static const QRegularExpression controlCharacters("[\\x00-\\x1f]");
    return QString("%1: %2: %3").arg(severity, subject, problem.message).replace(controlCharacters, " ");
}

void throwOnErrors(const std::vector<Problem>& problems, const Scene& scene, const QString& name) {
    constexpr int mostListed = 10;
    QStringList lines;
    for (const Problem& problem : problems)
        if (problem.severity == Problem::Severity::Error && lines.size() < mostListed)
            lines.push_back(name + ": " + describe(problem, scene));
    if (!lines.isEmpty())
        throw Error(lines.join('\n'));
}

} // namespace gloam
