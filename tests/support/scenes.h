#pragma once

#include "effects/export/bake.h"
#include "effects/kinds/registry.h"

#include <QImage>

namespace gloam::test {

/// `objects` is the inside of the "objects" list, and `settings` the keys before it. Single quotes stand for double.
QByteArray sceneJson(const QString& objects, const QString& settings = "'size': [256, 256]");
Scene sceneOf(const QString& objects, const QString& settings = "'size': [256, 256]", const QString& folder = {});
/// A polygon caster, for `objects`. `more` is further keys, each after a comma.
QString box(double x, double y, double width, double height, const QString& more = {});
/// A white light that does not fade, so that a pixel shows V itself.
QString flatLight(double x, double y, double sourceRadius, double radius = 2000);

/// From make_scene.py.
QByteArray generatedScene(const QString& size, int seed, bool hard = false);

/// Through a real PNG file.
QImage baked(const Scene& scene);
BakeResult bakeTo(const QString& path, const Scene& scene);
/// With one of the scene's settings changed.
Scene withSetting(const Scene& scene, std::string_view key, const Value& value);
/// Of the red in an 8-bit lightmap.
double linearAt(const QImage& lightmap, int x, int y);

/// The largest difference in any channel, or 256 if the sizes differ.
int largestDifference(const QImage& a, const QImage& b);
/// On encoded values, as games do.
QImage multiplied(const QImage& art, const QImage& light);
int brightest(const QImage& image, const QRect& area);
int darkest(const QImage& image, const QRect& area);
/// On 0..255, not rounded.
double toSrgb(double linear);

/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

/// A folder of ../shared/corpus, or empty where that is absent.
QString corpusPath(const QString& relative);

} // namespace gloam::test
