import { Component, type ReactNode } from 'react';
import { Button } from './Button';

/** Keeps a crash inside one part of the screen. The work itself lives outside React, so it is safe. */
export class ErrorBoundary extends Component<{ name: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <div className="stack warning" role="alert">
        <p>The {this.props.name} ran into a fault. Your work is not affected.</p>
        <Button onClick={() => this.setState({ failed: false })}>Try again</Button>
      </div>
    );
  }
}
