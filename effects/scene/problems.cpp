#include "effects/scene/problems.h"

#include "effects/core/error.h"
#include "effects/lighting/light_placement.h"
#include "effects/scene/unknown_object.h"

#include <QRegularExpression>

namespace gloam {
namespace {

void addUnknownParts(const Object& object, std::vector<Problem>& problems) {
    const auto warn = [&](const QString& message, std::string_view word) {
        problems.push_back({.object = object.id, .message = message.arg(QString::fromUtf8(word))});
    };
    if (object.kind == &unknownKind())
        warn(Text::tr("the type \"%1\" is unknown; the object is kept but does nothing"), typeOf(object));
    else
        for (const UnknownKey& unknown : object.unknownKeys)
            warn(Text::tr("the key \"%1\" is unknown; it is kept but does nothing"), unknown.key);
}

} // namespace

std::vector<Problem> findProblems(const Scene& scene, const Frame& frame) {
    std::vector<Problem> problems;
    addUnknownParts(scene.settings(), problems);
    scene.forEach([&](const Object& object) { addUnknownParts(object, problems); });
    frame.forEach([&](const FrameItem& item) {
        problems.insert(problems.end(), item.problems.begin(), item.problems.end());
        for (const Light& light : item.lights)
            if (!shiningPoint(frame, light.position))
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
