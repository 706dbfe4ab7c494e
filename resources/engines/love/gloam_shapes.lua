-- Written by Gloam: geometry and tracks. A ring is a list of x, y, x, y..., clockwise unless it is a hole.
local shapes = {}

function shapes.cross(ax, ay, bx, by)
  return ax * by - ay * bx
end

-- The sides of rings, turned by `angle` degrees and moved to x, y, each as {ax, ay, bx, by}.
function shapes.sides_of(rings, x, y, angle)
  local cos, sin, sides = math.cos(math.rad(angle)), math.sin(math.rad(angle)), {}
  for _, ring in ipairs(rings) do
    for a = 1, #ring, 2 do
      local b = (a + 1) % #ring + 1
      sides[#sides + 1] = {x + ring[a] * cos - ring[a + 1] * sin, y + ring[a] * sin + ring[a + 1] * cos,
                           x + ring[b] * cos - ring[b + 1] * sin, y + ring[b] * sin + ring[b + 1] * cos}
    end
  end
  return sides
end

-- As {left, top, right, bottom}.
function shapes.bounds_of(sides)
  local box = {math.huge, math.huge, -math.huge, -math.huge}
  for _, side in ipairs(sides) do
    box = {math.min(box[1], side[1], side[3]), math.min(box[2], side[2], side[4]),
           math.max(box[3], side[1], side[3]), math.max(box[4], side[2], side[4])}
  end
  return box
end

function shapes.overlap(box, left, top, right, bottom)
  return box[1] <= right and left <= box[3] and box[2] <= bottom and top <= box[4]
end

function shapes.contains(sides, x, y)
  local winding = 0
  for _, side in ipairs(sides) do
    local ax, ay, bx, by = unpack(side)
    if (ay > y) ~= (by > y) and (shapes.cross(bx - ax, by - ay, x - ax, y - ay) > 0) == (by > ay) then
      winding = winding + (by > ay and 1 or -1)
    end
  end
  return winding ~= 0
end

-- The share of the step from x, y to to_x, to_y at which it touches the side; above 1 if it does not.
function shapes.side_contact(side, x, y, to_x, to_y)
  local cross, ax, ay, bx, by = shapes.cross, unpack(side)
  local dx, dy, ex, ey = to_x - x, to_y - y, bx - ax, by - ay
  if cross(dx, dy, ax - x, ay - y) * cross(dx, dy, bx - x, by - y) > 0 or
      cross(ex, ey, x - ax, y - ay) * cross(ex, ey, to_x - ax, to_y - ay) > 0 or
      not shapes.overlap(shapes.bounds_of({side}), unpack(shapes.bounds_of({{x, y, to_x, to_y}}))) then
    return 2
  end
  local slant, share = cross(dx, dy, ex, ey), 0
  if slant ~= 0 then
    share = cross(ax - x, ay - y, ex, ey) / slant
  elseif dx ~= 0 or dy ~= 0 then
    share = math.min((ax - x) * dx + (ay - y) * dy, (bx - x) * dx + (by - y) * dy) / (dx * dx + dy * dy)
  end
  return math.min(math.max(share, 0), 1)
end

-- The same, for an area. Its border counts, however thin it is.
function shapes.first_contact(sides, x, y, to_x, to_y)
  local first = shapes.contains(sides, x, y) and 0 or 2
  for _, side in ipairs(sides) do
    first = math.min(first, shapes.side_contact(side, x, y, to_x, to_y))
  end
  return first
end

-- The row of a track's or a flipbook's frames that shows at this time, which is in frames.
function shapes.row_at(track, time)
  local frame, count = math.floor(time + 1e-6), #track.frames
  if frame >= count then
    frame = track.loop_from + (frame - track.loop_from) % (count - track.loop_from)
  end
  return track.frames[frame + 1]
end

return shapes
