"""All that depends on the insides of eventlet, Engine.IO and Socket.IO."""
