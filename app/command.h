#pragma once

#include "effects/core/error.h"
#include "effects/core/progress.h"
#include "effects/render/offscreen_context.h"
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

struct Command;

/// The parsed arguments of a command. What is missing or out of range throws UsageError.
class Arguments {
public:
    /// Makes the application too.
    Arguments(int argc, char** argv, const Command& command);

    QString helpText() const { return parser_.helpText(); }
    /// Starts OpenGL, with no display, the first time that it is called.
    OffscreenContext& openGl();
    std::function<OffscreenContext&()> openGlOnDemand() {
        return [this]() -> OffscreenContext& { return openGl(); };
    }

    bool has(const QString& option) const { return parser_.isSet(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }
    QString scenePath() const;
    QString text(const QString& option) const;
    QString output(const QStringList& suffixes) const;
    int frame() const { return wholeNumber("frame", 0, 0, limits::frames); }
    /// For each time that the option is given, `count` numbers with commas between.
    std::vector<std::vector<double>> numberLists(const QString& option, qsizetype count, const QString& example) const;
    double number(const QString& option, double fallback, double min, double max) const;
    int wholeNumber(const QString& option, int fallback, int min, int max) const;
    /// The index of the option's value. The first is the default.
    qsizetype choice(const QString& option, const QStringList& values) const;

private:
    int argc_;
    char** argv_;
    std::unique_ptr<QCoreApplication> application_;
    std::unique_ptr<OffscreenContext> context_;
    QCommandLineParser parser_;
};

struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;

    /// Returns the exit status, or throws.
    int (*run)(Arguments&) = nullptr;
    QString operand = "SCENE";
};

Command bakeCommand();
Command renderCommand();
Command textureCommand();
Command jumpsCommand();
Command importCommand();
Command exportCommand();
Command checkCommand();
/// In place of a file, opens the first example.
inline constexpr auto exampleFlag = "--example";
/// `gloam [FILE]`
int runEditor(int argc, char** argv);

QCommandLineOption outputOption();
QCommandLineOption frameOption();

} // namespace gloam
