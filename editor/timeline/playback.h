#pragma once

#include "effects/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gloam {

/// Moves a document's playhead, in whole frames at the scene's rate. When drawing is too slow it skips frames, so
/// that timing stays true.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Region {
        int first = 0;
        int last = 0;
    };

    explicit Playback(Document& document);

    int frame() const { return document_.moment().frame; }
    /// A moment after the last key, range or cutscene.
    int endFrame() const;
    bool isPlaying() const { return timer_.isActive(); }

    void play();
    /// From the start to `last`, and then goes back to rest at `restAt`. Does nothing while it is playing.
    void playOnce(int restAt, int last);
    void pause();
    void toggle() { isPlaying() ? pause() : play(); }
    /// Pauses.
    void seek(int frame);
    /// Forgets all about the last scene.
    void reset();

    void setSpeed(double speed);
    bool loops() const { return loops_; }
    void setLoops(bool loops);
    const std::optional<Region>& region() const { return region_; }
    void setRegion(std::optional<Region> region);

    /// Plays the launcher's cutscene once: from its first cue on the timeline, or if it has none, from the playhead,
    /// for as long as nothing else is selected. Does nothing for any other object.
    void audition(const Id& launcher);

Q_SIGNALS:
    void changed();

private:
    void start(std::optional<int> stopAt);
    void tick();
    void show(int frame);
    void endAudition();

    Document& document_;
    double speed_ = 1;
    bool loops_ = true;
    std::optional<Region> region_;

    QTimer timer_;
    QElapsedTimer clock_;
    qint64 framesPlayed_ = 0;
    std::optional<int> stopAt_;
    std::optional<int> restAt_;
};

} // namespace gloam
