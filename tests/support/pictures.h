#pragma once

#include "effects/export/flipbook_files.h"

#include <QGuiApplication>
#include <QTest>

namespace gloam::test {

/// Makes OpenGL on first use, and keeps it for as long as the application lives.
OffscreenContext& openGl();

/// As a flipbook has them: RGBA8888. The warnings' messages go to `notes`.
std::vector<QImage> framesOf(const Scene& scene, const FlipbookOptions& options, QStringList* notes = nullptr);
QImage pictureOf(const Scene& scene, int frame = 0, FlipbookOptions options = {});
FlipbookResult exportTo(const QString& path, const Scene& scene, const FlipbookOptions& options);

/// The bytes as they are, whichever alpha they have.
Color pixelAt(const QImage& image, int x, int y);
/// Of all channels of all pixels.
double meanDifference(const QImage& a, const QImage& b);

/// With OpenGL, and no display.
template <class Test>
int runHeadless(int argc, char** argv) {
    chooseHeadlessPlatform();
    const QGuiApplication application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace gloam::test

namespace gloam {

inline char* toString(Color color) {
    return QTest::toString(toText(color));
}

} // namespace gloam
