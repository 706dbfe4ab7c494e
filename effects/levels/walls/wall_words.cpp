#include "effects/levels/walls/wall_words.h"

#include <QRegularExpression>
#include <QSet>

namespace gloam {
namespace {

QSet<QString> setOf(const QString& words) {
    const QStringList list = words.split(' ');
    return {list.begin(), list.end()};
}

bool hasWordOf(const QString& name, const QSet<QString>& words) {
    static const QRegularExpression word("[A-Z]?[a-z]+|[A-Z]+(?![a-z])");
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        const QString found = match.captured().toLower();
        if (words.contains(found) || (found.endsWith('s') && words.contains(found.chopped(1))))
            return true;
    }
    return false;
}

} // namespace

bool soundsPassable(const QString& name) {
    static const QSet<QString> words =
        setOf("ladder rope vine stair water lava acid liquid pit hole air empty spike hazard "
              "player hero enemy enemies mob npc coin item pickup collectable collectible "
              "trigger zone area spawn exit camera checkpoint "
              "back background bg shadow deco decor decoration torch lamp light non no not");
    return hasWordOf(name, words);
}

bool soundsLikeWall(const QString& name) {
    static const QSet<QString> words =
        setOf("wall solid collision collider collide collidable block blocker obstacle barrier occluder");
    return hasWordOf(name, words) && !soundsPassable(name);
}

} // namespace gloam
