import type { ReactNode } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { onDemand } from '@/ui/loading';
import { OpenQuestion } from './ask';
import { BuilderPage } from './builder/builder-page';
import { PageFrame } from './frame';
import { Problem } from './page';
import { DESIGN_ROUTE } from './sources';

const GaragePage = onDemand(async () => (await import('./garage/garage-page')).GaragePage);
const StockPage = onDemand(async () => (await import('./garage/stock-page')).StockPage);
const CardPage = onDemand(async () => (await import('./card/card-page')).CardPage);
const ImportPage = onDemand(async () => (await import('./import/import-page')).ImportPage);
const SheetsPage = onDemand(async () => (await import('./sheet/sheets-page')).SheetsPage);
const ComparePage = onDemand(async () => (await import('./compare/compare-page')).ComparePage);
const PlayPage = onDemand(async () => (await import('./play/play-page')).PlayPage);
const TurnPage = onDemand(async () => (await import('./play/by-link/turn-page')).TurnPage);
const DesignForMePage = onDemand(
  async () => (await import('./design-for-me/design-for-me-page')).DesignForMePage,
);
const RulesPage = onDemand(async () => (await import('./rules/rules-page')).RulesPage);
const EventsPage = onDemand(async () => (await import('./event/events-page')).EventsPage);

export function App(): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <PageFrame>
        <Switch>
          <Route path="/">{() => <GaragePage />}</Route>
          <Route path={/^\/(new\/)?event\b/}>{() => <EventsPage />}</Route>
          <Route path={DESIGN_ROUTE}>{() => <BuilderPage />}</Route>
          <Route path="/shared/*?">{() => <CardPage />}</Route>
          <Route path="/stock/:kind?/:division?">{(filter) => <StockPage {...filter} />}</Route>
          <Route path="/design-for-me/*?">
            {({ '*': from }) => <DesignForMePage from={from} />}
          </Route>
          <Route path="/import">{() => <ImportPage />}</Route>
          <Route path="/sheet/*">{({ '*': list }) => <SheetsPage list={list} />}</Route>
          <Route path="/compare/*">{({ '*': list }) => <ComparePage list={list} />}</Route>
          <Route path="/play/:id?/:machine?">{(shown) => <PlayPage {...shown} />}</Route>
          <Route path="/fight/*?">{({ '*': code }) => <TurnPage code={code} />}</Route>
          <Route path="/rules/*?">{() => <RulesPage />}</Route>
          <Route>
            <Problem title="There is no such page">
              If this was a share link, it may have been cut short or altered.
            </Problem>
          </Route>
        </Switch>
        <OpenQuestion />
      </PageFrame>
    </Router>
  );
}
