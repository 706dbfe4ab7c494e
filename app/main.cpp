#include "app/command.h"
#include "app/console.h"

#include <QFileInfo>

namespace gloam {
namespace {

QString overview(const std::vector<Command>& commands) {
    QString text = Text::tr("Usage: gloam [FILE]            Open the editor, on a scene, a level or an image.\n"
                            "       gloam --example         Open the editor, on an example.");
    for (const Command& command : commands)
        text += QString("\n       gloam %1 %2").arg(command.name + ' ' + command.operand, -17).arg(command.summary);
    return text + "\n\n" + Text::tr("\"gloam COMMAND --help\" lists a command's options.");
}

int runCommand(const Command& command, int argc, char** argv) {
    Arguments arguments(argc, argv, command);
    if (!arguments.has("help"))
        return command.run(arguments);

    const QString help = arguments.helpText();
    printLine(stdout, Text::tr("Usage: gloam %1 %2 [options]").arg(command.name, command.operand) +
                          help.sliced(help.indexOf('\n')).chopped(1));
    return exitStatus::success;
}

int dispatch(int argc, char** argv) {
    const std::vector commands{bakeCommand(),   renderCommand(), textureCommand(), jumpsCommand(),
                               importCommand(), exportCommand(), checkCommand()};
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (const auto command = std::ranges::find(commands, first, &Command::name); command != commands.end())
        return runCommand(*command, argc, argv);

    if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
        printLine(stdout, first == "--version" ? QString("Gloam " GLOAM_VERSION) : overview(commands));
        return exitStatus::success;
    }
    const bool namesAFile = !first.startsWith('-') && (first.contains('.') || QFileInfo::exists(first));
    if (argc > 2 || (argc == 2 && !namesAFile && first != exampleFlag))
        throw UsageError(Text::tr("\"%1\" is not a command").arg(first));
    return runEditor(argc, argv);
}

} // namespace
} // namespace gloam

int main(int argc, char** argv) {
    using namespace gloam;
    QCoreApplication::setOrganizationName("Gloam");
    QCoreApplication::setApplicationName("Gloam");
    QCoreApplication::setApplicationVersion(GLOAM_VERSION);
    try {
        return dispatch(argc, argv);
    } catch (const UsageError& error) {
        printLine(stderr, Text::tr("gloam: %1\nSee \"gloam --help\".").arg(messageOf(error)));
        return exitStatus::badArguments;
    } catch (const Cancelled&) {
        printLine(stderr, Text::tr("Cancelled. Nothing was written."));
    } catch (const std::exception& error) {
        printLine(stderr, messageOf(error));
    }
    return exitStatus::failure;
}
