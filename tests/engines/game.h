#pragma once

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/export/engines/engine_export.h"
#include "tests/support/pictures.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <deque>

namespace gloam::test {

using Engine = ExportOptions::Engine;

inline EngineResult exportFor(Engine engine, const Scene& scene, const QString& folder, const QString& name = "level") {
    Progress progress;
    return exportToEngine({withSetting(scene, "export.to", int(engine)), name, folder, progress, 0, openGl}, name);
}

/// A real engine, running the small game in the folder of its name on an exported scene.
class Game {
public:
    using Numbers = std::vector<double>;

    static bool isInstalled(Engine engine) {
        if (engine == Engine::Love)
            return !QStandardPaths::findExecutable("love").isEmpty() &&
                   !QStandardPaths::findExecutable("xvfb-run").isEmpty();
        // Only root can enter it, and so only root can write there.
        const QString cache = qEnvironmentVariable("XDG_CACHE_HOME", QDir::home().filePath(".cache"));
        return QFileInfo(qEnvironmentVariable("GODOT4_ROOT", cache + "/gloam-godot4") + "/usr/bin/godot").isWritable();
    }

    Game(Engine engine, const Scene& scene, const QString& name = "level") : engine_(engine) {
        const QDir source(QString(GLOAM_SOURCE_DIR "/tests/engines/") + engineName());
        for (const QString& file : source.entryList(QDir::Files))
            QFile::copy(source.filePath(file), folder_.filePath(file));
        const EngineResult result =
            exportFor(engine, withSetting(scene, "export.with_art", true), folder_.filePath("levels/deep"), name);
        step("load", QFileInfo(result.mainFile).completeBaseName());
    }

    void step(const QString& verb, std::initializer_list<double> numbers) { step(verb, Numbers(numbers)); }
    void step(const QString& verb, const Numbers& numbers = {}) {
        steps_ += verb;
        for (const double number : numbers)
            steps_ += '\t' + toText(number);
        steps_ += '\n';
    }
    void step(const QString& verb, const QString& name, const Numbers& numbers = {}) {
        step(verb + '\t' + name, numbers);
    }

    /// The answers, in order. Throws Error if the engine reports one.
    std::deque<Numbers> run() {
        writeFile(folder_.filePath("steps.txt"), steps_.toUtf8());
        std::deque<Numbers> answers;
        for (const QString& line : launch(engine_, folder_.path(), {"-s", "probe.gd"}).split('\n'))
            if (line.startsWith('=')) {
                answers.emplace_back();
                for (const QString& word : line.sliced(1).split(' ', Qt::SkipEmptyParts))
                    answers.back().push_back(word.toDouble());
            }
        return answers;
    }

    /// With SHOTS set to a folder, a copy goes there, to look at.
    QImage shot(const QString& name) const {
        const QImage image = QImage(folder_.filePath(name + ".png")).convertToFormat(QImage::Format_RGB32);
        if (qEnvironmentVariableIsSet("SHOTS"))
            image.save(QDir(qEnvironmentVariable("SHOTS")).filePath(engineName() + '_' + name + ".png"));
        return image;
    }

    static QString launch(Engine engine, const QString& folder, const QStringList& forGodot) {
        if (engine == Engine::Love)
            return outputOf("xvfb-run", {"-a", "love", "."}, folder);
        const QString godot = GLOAM_SOURCE_DIR "/tests/bench/tools/godot4";
        outputOf(godot, {folder, "--headless", "--import"}, folder);
        return outputOf(godot, QStringList(folder) + forGodot, folder);
    }

private:
    QString engineName() const { return engine_ == Engine::Love ? "love" : "godot"; }

    static QString outputOf(const QString& program, const QStringList& arguments, const QString& folder) {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("timeout", QStringList{"120", program} + arguments);
        process.waitForFinished(-1);
        QString output = process.readAll();
        if (process.exitCode() != 0 || output.contains("SCRIPT ERROR") || output.contains("SHADER ERROR") ||
            output.contains("Failed loading"))
            throw Error(output);
        return output;
    }

    Engine engine_;
    QTemporaryDir folder_;
    QString steps_;
};

} // namespace gloam::test
