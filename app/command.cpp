#include "app/command.h"

namespace gloam {

QString Arguments::scenePath() const {
    const QStringList files = parser_.positionalArguments();
    if (files.size() != 1)
        throw UsageError(files.isEmpty() ? Text::tr("no scene is given")
                                         : Text::tr("expected one scene, but got: %1").arg(files.join(", ")));
    return files.front();
}

QString Arguments::outputPng() const {
    QString path = parser_.value("output");
    if (path.isEmpty())
        throw UsageError(Text::tr("no output is given; add -o OUT.png"));
    // A slip such as "-o level.gloam" must not replace a scene.
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError(Text::tr("the output's name must end in .png: %1").arg(path));
    return path;
}

std::vector<Vec2> Arguments::points(const QString& option) const {
    std::vector<Vec2> points;
    for (const QString& text : parser_.values(option)) {
        bool hasX = false;
        bool hasY = false;
        points.push_back({text.section(',', 0, 0).toDouble(&hasX), text.section(',', 1).toDouble(&hasY)});
        if (!hasX || !hasY || !Rect::around({}, limits::coordinate).contains(points.back()))
            throw UsageError(Text::tr("--%1 takes a place such as 100,-20.5, not \"%2\"").arg(option, text));
    }
    return points;
}

double Arguments::number(const QString& option, double fallback, double min, double max) const {
    if (!has(option))
        return fallback;
    bool isNumber = false;
    const double value = parser_.value(option).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < min || value > max)
        throw UsageError(Text::tr("--%1 takes a number from %2 to %3, not \"%4\"")
                             .arg(option, toText(min), toText(max), parser_.value(option)));
    return value;
}

int Arguments::wholeNumber(const QString& option, int fallback, int min, int max) const {
    const double value = number(option, fallback, min, max);
    if (value != std::round(value))
        throw UsageError(Text::tr("--%1 takes a whole number, not \"%2\"").arg(option, parser_.value(option)));
    return int(value);
}

qsizetype Arguments::choice(const QString& option, const QStringList& values) const {
    const qsizetype index = has(option) ? values.indexOf(parser_.value(option).toLower()) : 0;
    if (index < 0)
        throw UsageError(
            Text::tr("--%1 takes one of %2, not \"%3\"").arg(option, values.join(", "), parser_.value(option)));
    return index;
}

QCommandLineOption frameOption() {
    return {"frame", Text::tr("The frame of the timeline. The default is 0."), "N"};
}

QCommandLineOption outputOption() {
    return {{"o", "output"}, Text::tr("The PNG file to write."), "OUT.png"};
}

} // namespace gloam
