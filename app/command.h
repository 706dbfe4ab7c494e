#pragma once

#include "effects/core/error.h"
#include "effects/core/progress.h"
#include "effects/scene/scene.h"

#include <QCommandLineParser>

namespace gloam {

namespace exitStatus {
inline constexpr int success = 0;
inline constexpr int failure = 1;
inline constexpr int badArguments = 2;
} // namespace exitStatus

class UsageError : public Error {
public:
    using Error::Error;
};

/// The parsed arguments of a command. What is missing or out of range throws UsageError.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString scenePath() const;
    QString outputPng() const;
    int frame() const { return wholeNumber("frame", 0, 0, limits::frames); }
    /// One for each time that the option is given, as X,Y.
    std::vector<Vec2> points(const QString& option) const;
    double number(const QString& option, double fallback, double min, double max) const;
    int wholeNumber(const QString& option, int fallback, int min, int max) const;
    /// The index of the option's value. The first is the default.
    qsizetype choice(const QString& option, const QStringList& values) const;

private:
    const QCommandLineParser& parser_;
};

struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    bool needsOpenGl = false;
    /// Returns the exit status, or throws.
    int (*run)(const Arguments&) = nullptr;
};

Command bakeCommand();
Command renderCommand();
Command jumpsCommand();
Command checkCommand();
/// In place of a file, opens the first example.
inline constexpr auto exampleFlag = "--example";
/// `gloam [FILE]`
int runEditor(int argc, char** argv);

QCommandLineOption outputOption();
QCommandLineOption frameOption();

} // namespace gloam
