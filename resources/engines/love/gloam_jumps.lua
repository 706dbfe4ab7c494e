-- Written by Gloam: the jump routine, and wind. Times are in the scene's frames, and need not be whole.
local shapes = require((...):gsub("[^./]*$", "", 1) .. "gloam_shapes")
local jumps = {}

-- Each pose is {x, y, height}, one for each frame. A wind zone that a step touches starts a new leg from there.
function jumps.fly(scene, x, y, launch, pad)
  local poses, caught = {{x, y, 0}}, {}
  local start, goal, frames, step = poses[1], pad, scene.party.jump_frames, 0
  while step < frames do
    step = step + 1
    local u, before = step / frames, poses[#poses]
    local pose = {start[1] + (goal.to_x - start[1]) * u, start[2] + (goal.to_y - start[2]) * u,
                  scene.party.lift * (1 - math.abs(2 * u - 1) ^ 3) + start[3] * (1 - u)}
    if step == frames then pose = {goal.to_x, goal.to_y, 0} end
    poses[#poses + 1] = pose

    local first, earliest = nil, 2
    for _, zone in ipairs(scene.wind_zones) do
      if zone.marker and not caught[zone] then
        local share = shapes.first_contact(zone.sides, before[1], before[2], pose[1], pose[2])
        if share < earliest then first, earliest = zone, share end
      end
    end
    if first then
      caught[first] = true
      start, goal, frames, step = pose, first, math.max(frames - step, first.curve_frames), 0
    end
  end
  return {launch = launch, landing = launch + #poses - 1, poses = poses}
end

-- Straight between one frame's pose and the next, so that the path is the same at any frame rate.
function jumps.pose_at(flight, time)
  local progress = math.min(math.max(time - flight.launch, 0), #flight.poses - 1)
  local step = math.min(math.floor(progress), #flight.poses - 2)
  local a, b, u = flight.poses[step + 1], flight.poses[step + 2], progress - step
  return {a[1] + (b[1] - a[1]) * u, a[2] + (b[2] - a[2]) * u, a[3] + (b[3] - a[3]) * u}
end

function jumps.launch(scene, pad)
  for i, actor in ipairs(scene.actors) do
    local flights, x, y = scene.flights[i], actor.x, actor.y
    local launch = scene.time + (i - 1) * scene.party.stagger
    local last = flights[#flights]
    if last then -- It finishes the jump that it is in first.
      x, y = unpack(last.poses[#last.poses])
      launch = math.max(launch, last.landing)
    end
    flights[#flights + 1] = jumps.fly(scene, x, y, launch, pad)
    actor.jumping = true
  end
  scene.control_time = scene.flights[1][#scene.flights[1]].landing + scene.party.landing_frames
  if scene.in_control then
    scene.in_control = false
    if scene.on_control_lost then scene.on_control_lost(pad) end
  end
end

function jumps.carry_actors(scene)
  local was_flying, is_flying = false, false
  for i, actor in ipairs(scene.actors) do
    local flights = scene.flights[i]
    while flights[1] do
      was_flying = true
      actor.x, actor.y, actor.height = unpack(jumps.pose_at(flights[1], scene.time))
      if scene.time + 1e-6 < flights[1].landing then break end
      table.remove(flights, 1)
    end
    actor.jumping = flights[1] ~= nil
    is_flying = is_flying or actor.jumping
  end
  if was_flying and not is_flying and scene.on_landed then scene.on_landed() end
end

function jumps.update_jumps(scene)
  local leader, could_steer = scene.actors[1], scene.in_control
  if not leader then return end
  jumps.carry_actors(scene)
  -- The whole step counts, so that a slow frame skips no pad. In the air the leader steps on nothing.
  local x, y = leader.x, leader.y
  if could_steer then x, y = scene.leader_x, scene.leader_y end
  scene.leader_x, scene.leader_y = leader.x, leader.y
  if not scene.in_control and scene.time + 1e-6 >= scene.control_time then
    scene.in_control = true
    if scene.on_control_returned then scene.on_control_returned() end
  end
  for _, pad in ipairs(scene.pads) do
    if shapes.first_contact(pad.sides, x, y, scene.leader_x, scene.leader_y) > 1 then
      pad.armed = true
    elseif pad.armed and scene.in_control then
      pad.armed = false
      jumps.launch(scene, pad)
    end
  end
end

return jumps
