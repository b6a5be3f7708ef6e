<!-- Metres, kilograms and radians. The arm stands at the origin, and faces the camera along x. -->
<mujoco model="table-top arm">
  <compiler angle="radian"/>
  <option timestep="0.004" integrator="implicitfast" cone="elliptic" impratio="10"/>

  <default>
    <default class="arm">
      <joint armature="0.05" damping="0.5"/>
      <position kp="600" dampratio="1"/>
      <geom contype="0" conaffinity="0" rgba="0.95 0.95 0.97 1" density="400"/>
      <default class="motor">
        <geom type="cylinder" zaxis="0 1 0" rgba="0.22 0.23 0.26 1"/>
      </default>
      <default class="finger">
        <joint type="slide" range="0 0.032" armature="0.2" damping="5"/>
        <geom type="box" size="0.009 0.004 0.028" conaffinity="1" condim="6" friction="1.5 0.02 0.01"
              rgba="0.22 0.23 0.26 1"/>
      </default>
    </default>
    <default class="thing">
      <geom mass="0.05" condim="6" friction="1 0.005 0.002"/>
    </default>
    <default class="tray">
      <geom type="box" rgba="0.16 0.74 0.70 1"/>
    </default>
    <default class="bin">
      <geom type="box" rgba="0.95 0.36 0.68 1"/>
    </default>
  </default>

  <asset>
    <mesh name="pyramid" vertex="-0.027 -0.027 0  0.027 -0.027 0  0.027 0.027 0  -0.027 0.027 0  0 0 0.055"/>
  </asset>

  <worldbody>
    <camera name="eyes" pos="1 -0.01 0.62" xyaxes="0 1 0 -0.52 0 0.854" fovy="39"/>
    <light name="lamp" pos="0.9 -0.7 1.8"/>
    <geom name="floor" type="plane" size="0 0 1" pos="0 0 -0.3" rgba="0.40 0.44 0.50 1"/>
    <geom name="table" type="box" size="0.30 0.34 0.015" pos="0.16 -0.10 -0.015" rgba="0.90 0.84 0.74 1"/>
    <geom type="box" size="0.015 0.015 0.135" pos="0.42 0.20 -0.165" rgba="0.80 0.74 0.64 1"/>
    <geom type="box" size="0.015 0.015 0.135" pos="0.42 -0.40 -0.165" rgba="0.80 0.74 0.64 1"/>

    <body name="tray" pos="0.05 -0.27 0" childclass="tray">
      <geom size="0.095 0.095 0.002" pos="0 0 0.002"/>
      <geom size="0.003 0.098 0.008" pos="0.095 0 0.008"/>
      <geom size="0.003 0.098 0.008" pos="-0.095 0 0.008"/>
      <geom size="0.092 0.003 0.008" pos="0 0.095 0.008"/>
      <geom size="0.092 0.003 0.008" pos="0 -0.095 0.008"/>
      <site name="tray" type="box" size="0.095 0.095 0.02" pos="0 0 0.02"/>
    </body>
    <body name="bin" pos="0.06 0.325 -0.14" childclass="bin">
      <geom size="0.005 0.075 0.16" pos="0.07 0 0"/>
      <geom size="0.005 0.075 0.16" pos="-0.07 0 0"/>
      <geom size="0.065 0.005 0.16" pos="0 0.07 0"/>
      <geom size="0.065 0.005 0.16" pos="0 -0.07 0"/>
      <site name="bin" type="box" size="0.07 0.07 0.16"/>
    </body>

    <body name="red cube" pos="0.25 -0.16 0.019" childclass="thing">
      <freejoint/>
      <geom type="box" size="0.019 0.019 0.019" rgba="0.93 0.13 0.13 1"/>
    </body>
    <body name="green ball" pos="0.31 -0.06 0.021" childclass="thing">
      <freejoint/>
      <geom type="sphere" size="0.021" rgba="0.15 0.78 0.20 1"/>
    </body>
    <body name="blue cube" pos="0.30 0.05 0.019" childclass="thing">
      <freejoint/>
      <geom type="box" size="0.019 0.019 0.019" rgba="0.13 0.36 0.96 1"/>
    </body>
    <body name="yellow can" pos="0.25 0.16 0.024" childclass="thing">
      <freejoint/>
      <geom type="cylinder" size="0.018 0.024" rgba="0.98 0.86 0.10 1"/>
    </body>
    <body name="purple brick" pos="0.09 0.17 0.022" euler="0 0 0.4" childclass="thing">
      <freejoint/>
      <geom type="box" size="0.05 0.026 0.022" mass="2.5" rgba="0.58 0.22 0.86 1"/>
    </body>
    <body name="orange pyramid" pos="0.38 -0.28 0" euler="0 0 0.8" childclass="thing">
      <freejoint/>
      <geom type="mesh" mesh="pyramid" rgba="1 0.50 0.06 1"/>
    </body>

    <geom class="motor" size="0.06 0.012" pos="0 0 0.012" zaxis="0 0 1"/>
    <body name="turret" childclass="arm" gravcomp="1">
      <joint name="base" axis="0 0 1"/>
      <geom type="cylinder" size="0.036 0.04" pos="0 0 0.064"/>
      <body name="upper arm" pos="0 0 0.12" gravcomp="1">
        <joint name="shoulder" axis="0 -1 0"/>
        <geom class="motor" size="0.03 0.04"/>
        <geom type="capsule" size="0.021" fromto="0 0 0 0.2 0 0"/>
        <body name="forearm" pos="0.2 0 0" gravcomp="1">
          <joint name="elbow" axis="0 -1 0"/>
          <geom class="motor" size="0.025 0.029"/>
          <geom type="capsule" size="0.016" fromto="0 0 0 0.2 0 0"/>
          <body name="wrist" pos="0.2 0 0" gravcomp="1">
            <joint name="wrist" axis="0 -1 0"/>
            <geom class="motor" size="0.019 0.022"/>
            <body name="hand" gravcomp="1">
              <joint name="twist" axis="0 0 1"/>
              <geom type="cylinder" size="0.013 0.02" pos="0 0 -0.025"/>
              <geom type="box" size="0.013 0.04 0.008" pos="0 0 -0.048"/>
              <site name="grasp" pos="0 0 -0.1"/>
              <body name="left finger" pos="0 0.004 -0.082" gravcomp="1">
                <joint name="left finger" class="finger" axis="0 1 0"/>
                <geom class="finger"/>
              </body>
              <body name="right finger" pos="0 -0.004 -0.082" gravcomp="1">
                <joint name="right finger" class="finger" axis="0 -1 0"/>
                <geom class="finger"/>
              </body>
            </body>
          </body>
        </body>
      </body>
    </body>
  </worldbody>

  <equality>
    <joint joint1="left finger" joint2="right finger"/>
  </equality>

  <actuator>
    <position class="arm" joint="base"/>
    <position class="arm" joint="shoulder"/>
    <position class="arm" joint="elbow"/>
    <position class="arm" joint="wrist"/>
    <position class="arm" joint="twist"/>
    <position name="grip" joint="left finger" kp="400" kv="25"/>
  </actuator>
</mujoco>
