#include "app/command.h"

#include <QGuiApplication>

namespace gloam {

Arguments::Arguments(int argc, char** argv, const Command& command)
    : argc_(argc), argv_(argv), application_(std::make_unique<QCoreApplication>(argc_, argv_)) {
    parser_.setApplicationDescription(command.summary);
    parser_.addOptions(command.options);
    parser_.addOption({{"h", "help"}, Text::tr("Show this text.")});
    QStringList words = QCoreApplication::arguments();
    words.removeAt(1);
    if (!parser_.parse(words))
        throw UsageError(parser_.errorText());
}

QString Arguments::scenePath() const {
    const QStringList files = parser_.positionalArguments();
    if (files.size() != 1)
        throw UsageError(files.isEmpty() ? Text::tr("no scene is given")
                                         : Text::tr("expected one scene, but got: %1").arg(files.join(", ")));
    return files.front();
}

QString Arguments::text(const QString& option) const {
    if (parser_.value(option).isEmpty())
        throw UsageError(Text::tr("--%1 is not given").arg(option));
    return parser_.value(option);
}

QString Arguments::output(const QStringList& suffixes) const {
    QString path = parser_.value("output");
    if (path.isEmpty())
        throw UsageError(Text::tr("no output is given; add -o OUT%1").arg(suffixes.value(0, ".png")));
    // A slip such as "-o level.gloam" must not replace a scene.
    if (std::ranges::none_of(suffixes,
                             [&](const QString& suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); }))
        throw UsageError(Text::tr("the output's name must end in %1: %2").arg(suffixes.join(Text::tr(" or ")), path));
    return path;
}

std::vector<std::vector<double>> Arguments::numberLists(const QString& option, qsizetype count,
                                                        const QString& example) const {
    std::vector<std::vector<double>> lists;
    for (const QString& text : parser_.values(option)) {
        std::vector<double>& list = lists.emplace_back();
        for (const QString& word : text.split(',')) {
            bool isNumber = false;
            list.push_back(word.toDouble(&isNumber));
            if (!isNumber || std::isnan(list.back()) || std::abs(list.back()) > limits::coordinate ||
                text.count(',') + 1 != count)
                throw UsageError(Text::tr("--%1 takes numbers such as %2, not \"%3\"").arg(option, example, text));
        }
    }
    return lists;
}

OffscreenContext& Arguments::openGl() {
    if (!context_) {
        // Only now, because baking light must work where there is no graphics driver at all.
        application_.reset();
        chooseHeadlessPlatform();
        application_ = std::make_unique<QGuiApplication>(argc_, argv_);
        context_ = std::make_unique<OffscreenContext>();
    }
    return *context_;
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
