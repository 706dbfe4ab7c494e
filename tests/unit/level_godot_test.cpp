#include "effects/levels/level_walls.h"
#include "tests/support/level_files.h"

#include <QRegularExpression>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

/// What needs no Godot.
class LevelGodotTest : public QObject {
    Q_OBJECT

    LevelFolder folder_;

    static QString level() {
        return R"([gd_scene load_steps=4 format=3 uid='uid://b1']

[ext_resource type='TileSet' path='res://stone.tres' id='1_t']
[ext_resource type='PackedScene' path='../torch.tscn' id='2_t']
[ext_resource type='Script' path='res://absent.gd' id='3_s']

[node name='Crypt' type='Node2D']
script = ExtResource('3_s')
metadata/notes = {
'text': 'two
lines, a \' and a ]',
&'list': Array[int]([1, -2e-05, inf]),
^'path': null
}

[node name='Ground' type='TileMapLayer' parent='.' groups=['a', 'b']]
tile_map_data = PackedByteArray(0, 0, 255, 255, 255, 255, 0, 0, 1, 0, 0, 0, 0, 16, 3, 0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 0)
tile_set = ExtResource('1_t')

[node name='Props' type='Node2D' parent='.']
position = Vector2(20, 0)

[node name='Left' parent='Props' instance=ExtResource('2_t')]
position = Vector2(0, 20)

[node name='Start' type='Marker2D' parent='Props']
position = Vector2(1.5, 2)

[node name='Hud' type='CanvasLayer' parent='.']

[connection signal='ready' from='.' to='.' method='go']
)";
    }

private Q_SLOTS:
    void initTestCase() {
        folder_.write("project.godot", R"(; A comment.
config_version=5
[input]
jump={
'events': [Object(InputEventKey,'device':-1,'script':null)
]
}
[rendering]
environment/defaults/default_clear_color=Color(0.2, 0, 1, 1)
)");
        const QString sheet = "[ext_resource type='Texture2D' path='res://sheet.png' id='1']\n";
        folder_.write("stone.tres", "[gd_resource type='TileSet' format=3]\n" + sheet + R"(
[sub_resource type='OccluderPolygon2D' id='o']
polygon = PackedVector2Array(-8, -8, 0, -8, 0, 8, -8, 8)
[sub_resource type='TileSetAtlasSource' id='a']
texture = ExtResource('1')
1:0/0 = 0
1:0/0/occlusion_layer_0/polygon_0/polygon = SubResource('o')
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
[resource]
sources/0 = SubResource('a')
)");
        folder_.write("torch.tscn", "[gd_scene format=3]\n" + sheet + R"(
[sub_resource type='OccluderPolygon2D' id='o']
polygon = PackedVector2Array(0, 0, 4, 0, 4, 4, 0, 4)
[node name='Torch' type='Node2D']
[node name='Flame' type='Sprite2D' parent='.']
texture = ExtResource('1')
offset = Vector2(0, -4)
hframes = 4
vframes = 4
frame = 6
[node name='Post' type='LightOccluder2D' parent='.']
occluder = SubResource('o')
)");
    }

    void aSceneReadsWithWhatItRefersTo() {
        for (const QString& saved : {level(), QChar(0xfeff) + level().replace("\n", "\r\n")}) {
            const auto crypt = folder_.read("levels/crypt.tscn", saved);
            QVERIFY(crypt->bounds == (Rect{{-16, -16}, {64, 48}}));
            QVERIFY(crypt->background == Color::rgb(0x3300ff));
            QCOMPARE(pixelsApart(artOf(crypt, {{-16, -16}, {0, 0}}), sheetTile(1).mirrored(true, false)), 0);
            QCOMPARE(pixelsApart(artOf(crypt, Rect::around({20, 16}, 8)), sheetTile(6)), 0);
            QCOMPARE(crypt->files.size(), 5);
            QVERIFY(crypt->omissions.join(' ').contains(QRegularExpression("code.*CanvasLayer")));
        }
    }

    void instancesAndMarkersAreThings() {
        QStringList things;
        const auto crypt = folder_.read("levels/crypt.tscn", level());
        for (const LevelThing& thing : crypt->things)
            things.append(
                QString("%1 %2 %3,%4").arg(thing.id, thing.className).arg(thing.position.x).arg(thing.position.y));
        QCOMPARE(things, QStringList({"Props/Left torch 20,16", "Props/Start Marker2D 21.5,2"}));
    }

    void occlusionPolygonsGoBeforePhysicsAndFlipWithTheirTiles() {
        const auto crypt = folder_.read("levels/crypt.tscn", level());
        const std::vector<Shape> walls = wallsOf(*crypt, guessWalls(*crypt));
        QVERIFY(anyContains(walls, {-2, -8}) && !anyContains(walls, {-14, -8}));
        QVERIFY(anyContains(walls, {50, 40}) && !anyContains(walls, {62, 40}));
        QVERIFY(anyContains(walls, {22, 22}));
    }

    void aRefusalNamesTheFileAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* from, const char* to, const char* message) {
            QTest::newRow(name) << level().replace(from, to) << message;
        };
        row("tileset", "stone.tres", "gone.tres", "bad.tscn: the TileSet .*gone.tres is missing");
        row("binary", "stone.tres", "sheet.png", "bad.tscn:18: .*is binary");
        row("cycle", "../torch.tscn", "bad.tscn", "bad.tscn:23: scenes form a cycle");
        row("tiles", "(0, 0, 255,", "(0, 0,", "bad.tscn:17: the tile data is damaged");
        row("undeclared", "('1_t')", "('9')", "bad.tscn:18: the file declares no resource \"9\"");
        row("syntax", "(20, 0)", "(20 0)", "bad.tscn:21: expected a comma");
        row("vast", "(20, 0)", "(90000, 0)", "bad.tscn: .*past the limit of 65536");
        row("Godot 3", "format=3", "format=2", "bad.tscn: is from Godot 3");
        QTest::newRow("cut off") << level().left(level().indexOf("lines")) << "bad.tscn:11: the file is cut off";
        QTest::newRow("deep") << "[gd_scene]\na = " + QString(999, '[') << "bad.tscn:2: values are nested deeper";
        QTest::newRow("3D") << "[gd_scene]\n[node name='a' type='Node3D']" << "bad.tscn: the scene has no tiles";
    }

    void aRefusalNamesTheFileAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString refusal = refusalOf(folder_.write("levels/bad.tscn", text));
        QVERIFY2(refusal.contains(QRegularExpression(message)), qPrintable(refusal));
    }

    void aSceneOutsideAProjectSaysSo() {
        const LevelFolder elsewhere;
        const QString refusal = refusalOf(elsewhere.write("a.tscn", level().replace("../torch", "res://torch")));
        QVERIFY2(refusal.contains(QRegularExpression("a.tscn:.*project.godot")), qPrintable(refusal));
    }
};

QTEST_GUILESS_MAIN(LevelGodotTest)
#include "level_godot_test.moc"
