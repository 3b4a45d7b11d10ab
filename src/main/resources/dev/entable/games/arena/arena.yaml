# The kinds of entity in an arena. Their components are the records in Components.java.
assemblages:
  Player:
    components:
      Position: {x: 450, y: 280}
      Velocity: {}
      Sprite: {radius: 14, color: "#38bdf8"}
      Health: {hp: 100, max: 100}
      PlayerInput: {speed: 240}

  Enemy:
    description: Patrols the field.
    components:
      Position: {}
      Velocity: {}
      Sprite: {radius: 11, color: "#fb7185"}
      Health: {hp: 40, max: 40}
      AI: {state: PATROL, speed: 90}
      ContactDamage: {perSecond: 15}

  TankEnemy:
    description: Waits until its target comes near.
    extends: [Enemy]
    components:
      Sprite: {color: "#c084fc"}
      Health: {hp: 200, max: 200}
      AI: {state: GUARD}

  FastEnemy:
    description: Chases its target.
    extends: [Enemy]
    components:
      Sprite: {color: "#fb923c"}
      Health: {hp: 30, max: 30}
      AI: {state: CHASE, speed: 200}

  Particle:
    description: A burst gives each its own velocity and lifetime.
    transient: true
    components:
      Position: {}
      Velocity: {dy: -120}
      Sprite: {radius: 3, color: "#fde047"}
      Lifetime: {seconds: 0.65}

  HealingTotem:
    components:
      Position: {}
      Sprite: {radius: 12, color: "#4ade80"}
      Heal: {radius: 80, perSecond: 12}

  Tank:
    components:
      Tracked: {}
      Position: {}
      Sprite: {radius: 20, color: "#94a3b8"}
      Physics: {rotation: 0, angularVelocity: 0.5}
      Gun: {size: 500, damage: 10000, fireRate: 0.001}

  Wings:
    description: Lets the player fly.
    components:
      Position: {}
      Sprite: {radius: 10, color: "#a5f3fc"}
      PowerUp: {effect: FLY, seconds: 5}
      Lifetime: {seconds: 12}

  StunCharge:
    description: Stuns every enemy.
    extends: [Wings]
    components:
      Sprite: {color: "#fde047"}
      PowerUp: {effect: STUN, seconds: 3}

  Waves:
    components:
      Waves: {}
